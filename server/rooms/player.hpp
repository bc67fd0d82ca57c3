// Someone on the server. A player outlives a dropped connection for a while.
#pragma once

#include "ai/driver.hpp"
#include "rooms/connection.hpp"
#include "rooms/token_bucket.hpp"

namespace linefall::server {

class Room;

inline constexpr int chat_burst = 5;
inline constexpr Millis chat_interval = 2s;

struct Player {
  PlayerId id{};
  std::string name;
  std::string token;
  std::string address;
  pb::ClientKind kind = pb::CLIENT_KIND_PERSON;
  bool predicts = false;
  std::optional<ai::Style> server_run; ///< Set for a bot that has no client.

  Connection* connection = nullptr;
  std::optional<Millis> away_since;
  Room* room = nullptr;
  std::string left_because; ///< Why it is in no room, to be told again after a reconnection.
  TokenBucket chat{chat_burst, chat_interval};

  bool is_bot() const { return kind == pb::CLIENT_KIND_BOT; }

  /// What is sent to a player who is away is dropped; coming back brings the state afresh.
  void send(const Packet& packet) const {
    if (connection != nullptr) {
      connection->send(packet);
    }
  }

  void send(pb::ServerMessage message) const { send(Packet{std::move(message)}); }
};

} // namespace linefall::server
