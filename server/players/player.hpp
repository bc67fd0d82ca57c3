// Someone on the server. A player outlives a dropped connection for a while.
#pragma once

#include "ai/driver.hpp"
#include "players/connection.hpp"

namespace linefall::server {

class Room;

inline constexpr Rate chat_rate{5, 10s};

struct Player {
  PlayerId id{};
  std::string name;
  std::string token;
  std::string address;
  pb::ClientKind kind = pb::CLIENT_KIND_PERSON;
  bool predicts = false;
  bool node_lost = false; ///< Their last node has died.
  bool wants_replays = false;
  std::optional<ai::Style> server_run; ///< Set for a bot that has no client.

  std::optional<Account> account;
  std::string new_secret;  ///< Of a name claimed on this visit, in case its Account was lost.
  bool awaiting = false;   ///< The database is being asked; meanwhile requests are deferred.
  bool redirected = false; ///< To another node. The player is about to be dismissed.
  std::vector<pb::ClientMessage> deferred;
  int unsaved = 0; ///< Results for which a Saved is still to come.

  Connection* connection = nullptr;
  std::optional<Millis> away_since;
  Room* room = nullptr;
  std::optional<Millis> queued_since;
  std::string ticket;       ///< Of the latest place in the queue, or in a room that is handed on.
  std::string left_because; ///< Why it is in no room, to be told again after a reconnection.
  TokenBucket chat;

  bool is_person() const { return kind == pb::CLIENT_KIND_PERSON; }
  bool is_bot() const { return kind == pb::CLIENT_KIND_BOT; }

  /// What is sent to a player who is away is dropped; coming back brings the state afresh.
  void send(const Packet& packet) const {
    if (connection != nullptr && !redirected) {
      connection->send(packet);
    }
  }

  void send(const pb::ServerMessage& message) const { send(Packet{message}); }

  void say_queued() const {
    pb::ServerMessage message;
    message.mutable_queued();
    send(message);
  }

  void say_left() const {
    pb::ServerMessage message;
    message.mutable_left()->set_reason(left_because);
    send(message);
  }
};

} // namespace linefall::server
