// Someone on the server. A player outlives a dropped connection for a while.
#pragma once

#include "ai/driver.hpp"
#include "players/connection.hpp"
#include "players/identity.hpp"

namespace linefall::server {

class Room;

struct Player {
  PlayerId id{};
  std::string name;
  std::string asked_name; ///< As in their Hello, before any suffix.
  std::string token;
  std::string guest_key;
  std::string address;
  pb::ClientKind kind = pb::CLIENT_KIND_PERSON;
  bool predicts = false;
  bool knows_rules = false; ///< Those that came after version 0.1.
  bool wants_queue_status = false;
  bool wants_tournaments = false;
  bool wants_room_changes = false;
  bool allows_devices = false; ///< Its name may be signed in elsewhere too.
  bool is_operator = false;
  bool node_lost = false; ///< Their last node has died.
  bool wants_replays = false;
  std::optional<ai::AutoPlayer> server_run; ///< Set for a bot that has no client.

  std::optional<Account> account;
  /// When it signed in, or last asked to play. Of a name's devices, the latest is taken to a
  /// series.
  Millis chosen_at{};
  int club_requests = 0;      ///< That have had no answer yet.
  bool awaits_replay = false; ///< One of those is for a replay.
  std::string new_secret;     ///< Of a name claimed on this visit, in case its Account was lost.
  bool awaiting = false;      ///< The database is being asked; meanwhile requests are deferred.
  bool redirected = false;    ///< To another node. The player is about to be dismissed.
  std::vector<pb::ClientMessage> deferred;
  int unsaved = 0; ///< Results for which a Saved is still to come.

  Connection* connection = nullptr;
  std::optional<Millis> away_since;
  Room* room = nullptr;
  std::string last_room; ///< The name of the one that they left last.
  std::optional<Millis> queued_since;
  bool wants_set = false; ///< In their latest request for a quick match.
  int told_online = 0;    ///< In this stay in the queue.
  std::string ticket;     ///< Of the latest place in the queue, or in a room that is handed on.
  Sentence left_because;  ///< Why it is in no room, to be told again after a reconnection.

  /// After taking over a seat in a round: the id that its board has for everyone else. In all that
  /// this player is sent about that round, it is replaced by their own.
  PlayerId board_alias{};

  std::optional<AccountId> account_id() const {
    return account ? std::optional{account->id} : std::nullopt;
  }
  Identity identity() const {
    return account ? Identity{.account = account->id} : Identity{.guest_key = guest_key};
  }

  /// A game or bot of version 0.1, which can predict only the rules that it came with.
  bool has_old_client() const { return predicts && !knows_rules; }
  bool is_person() const { return kind == pb::CLIENT_KIND_PERSON; }
  bool is_bot() const { return kind == pb::CLIENT_KIND_BOT; }

  bool reachable() const { return connection != nullptr && !redirected; }
  /// What is sent to a player who is away is dropped; coming back brings the state afresh.
  void send(const Packet& packet) const {
    if (reachable()) {
      board_alias == PlayerId::nobody ? connection->send(packet)
                                      : connection->send(with_own_id(packet));
    }
  }

  void send(const pb::ServerMessage& message) const { send(Packet{message}); }

  Packet with_own_id(const Packet& packet) const;

  void say_queued() {
    told_online = 0;
    pb::ServerMessage message;
    message.mutable_queued();
    send(message);
  }

  void say_left() const {
    pb::ServerMessage message;
    message.mutable_left()->set_reason(left_because.text);
    set_sentence(*message.mutable_left(), left_because.parts);
    send(message);
  }
};

} // namespace linefall::server
