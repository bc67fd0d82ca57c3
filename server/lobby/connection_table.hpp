// Every open connection: sending what waits for each, timing them out, and closing them.
#pragma once

#include "lobby/player_list.hpp"

namespace linefall::server {

enum class Disconnect : std::uint8_t {
  goodbye, ///< The player has left.
  dropped, ///< The player may come back.
};

class ConnectionTable {
public:
  ConnectionTable(const Services& services, PlayerList& players)
      : services_{services}, players_{players} {}

  void add(Link& link, const std::string& address);

  /// Null once the lobby has closed the link.
  static Connection* of(const Link& link) { return link.connection_; }

  /// For a link that has closed by itself.
  void forget(Connection& connection, Disconnect how);

  /// Sends what waits, and then closes.
  void close(Connection& connection, Disconnect how);

  /// Closes with a fatal error.
  void hang_up(Connection& connection, const Refusal& refusal, std::string_view request = {});
  /// The same for a player, who may be away.
  void expel(Player& player, const Refusal& refusal);

  /// Closes the player's connection, if they have one, because another is taking its place.
  void replace(Player& player);

  /// Closes all with an error that is not fatal, so that their clients keep trying.
  void close_all(const Refusal& refusal);

  /// Pings those that are due, and closes those that have been idle for too long.
  void ping_and_time_out();

  /// Hands each link one frame with all that was sent to it since the last call.
  void flush();
  /// The same for the next few whose frames could wait. It is called once in each tick.
  void flush_unhurried();

private:
  const Services& services_;
  PlayerList& players_;
  std::unordered_map<Link*, Connection> connections_;
  Outgoing outgoing_{.counts = services_.counts};
};

} // namespace linefall::server
