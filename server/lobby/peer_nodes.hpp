// The other nodes of the server as this one last heard of them, and sending players to them.
#pragma once

#include "interfaces/cluster.hpp"
#include "players/player.hpp"

namespace linefall::server {

class PeerNodes {
public:
  explicit PeerNodes(const Services& services) : services_{services} {}

  void attach(Cluster& cluster);

  /// Null on a server that is one machine.
  Cluster* cluster() const { return cluster_; }

  /// What this node's resume tokens begin with, so that any node can tell who issued one.
  std::string token_prefix() const;

  void set_peers(std::vector<Peer> peers) { peers_ = std::move(peers); }

  int players_elsewhere() const;

  /// The last heartbeat got through, so this node can find rooms and pair players.
  bool database_reachable() const { return database_reachable_; }
  void set_database_reachable(bool reachable) { database_reachable_ = reachable; }

  /// The other node that gave this resume token, if that is alive.
  const Peer* issuer_of(std::string_view token) const;

  /// The token is of another node, which is dead.
  bool is_from_dead_node(std::string_view token) const;

  /// Another node that can take this one's players just now.
  const Peer* successor() const;

  /// Tells the player to go on at that URL. The lobby then closes their connection.
  void redirect(Player& player, const std::string& url, pb::Redirect redirect);
  /// The same for a player who has asked to go, and so gives up their seat as if they had left.
  void send_on_request(Player& player, const std::string& url, const pb::Redirect& to);

  /// The tokens of those who have been redirected since the last call.
  std::vector<std::string> take_redirected() { return std::exchange(redirected_, {}); }

private:
  const Services& services_;
  Cluster* cluster_ = nullptr;
  std::vector<Peer> peers_;
  bool database_reachable_ = true;
  std::vector<std::string> redirected_;
};

} // namespace linefall::server
