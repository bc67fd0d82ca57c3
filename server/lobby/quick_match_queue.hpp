// The players of this node who wait for a quick match, and seating them once they are paired.
#pragma once

#include "lobby/directory.hpp"
#include "lobby/peer_nodes.hpp"
#include "lobby/player_list.hpp"

namespace linefall::server {

class QuickMatchQueue {
public:
  QuickMatchQueue(Services& services, Quotas& quotas, PlayerList& players, Directory& rooms,
                  PeerNodes& nodes)
      : services_{services}, quotas_{quotas}, players_{players}, rooms_{rooms}, nodes_{nodes} {}

  /// Queues the player, or with a ticket gives them the seat that waits for them.
  std::optional<Refusal> request(Player& player, const pb::QuickMatch& request);

  std::optional<Refusal> queue(Player& player);
  std::vector<QueueEntry> entries() const;

  /// Takes each of these players to their room. The keys are their tickets.
  void seat(const std::map<std::string, ClusterState::Pairing>& paired);

  /// Pairs the players of a server that is one machine. With several nodes the database does so.
  void pair_here();

  /// Tells those who wait how many are online, if that has changed.
  void tell_status();

  /// Queues again those whose opponent has not arrived from another node.
  void requeue_unopposed();

private:
  std::optional<Refusal> take_seat(Player& player, const pb::QuickMatch& seat,
                                   const RoomLocation& location);

  Services& services_;
  Quotas& quotas_;
  PlayerList& players_;
  Directory& rooms_;
  PeerNodes& nodes_;
};

} // namespace linefall::server
