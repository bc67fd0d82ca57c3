// Sends this node's heartbeat to the other nodes, and acts on the answer: it seats paired players,
// applies bans, and hands rooms over while the node drains.
#pragma once

#include "lobby/quick_match_queue.hpp"

namespace linefall::server {

class ClusterSync {
public:
  using SetBans = std::function<void(std::vector<ServerBan>)>;

  ClusterSync(Services& services, Quotas& quotas, PlayerList& players, Directory& rooms,
              PeerNodes& nodes, QuickMatchQueue& queue, SetBans set_bans)
      : services_{services}, quotas_{quotas}, players_{players}, rooms_{rooms}, nodes_{nodes},
        queue_{queue}, set_bans_{std::move(set_bans)} {}

  /// Call it a few times a second.
  void report();

  /// After a long stall, the players may have been told elsewhere that their rounds are void.
  void note_stall(Millis length);

private:
  void apply(const ClusterState& cluster_state);
  void void_unattended_rounds();
  void hand_on(const std::string& folded_name, Room& room);

  Services& services_;
  Quotas& quotas_;
  PlayerList& players_;
  Directory& rooms_;
  PeerNodes& nodes_;
  QuickMatchQueue& queue_;
  SetBans set_bans_;
  bool reporting_ = false;
  std::set<std::string> handing_on_;
};

} // namespace linefall::server
