// Gets each player to the room that they ask for, on this node or on another.
#pragma once

#include "lobby/directory.hpp"
#include "lobby/peer_nodes.hpp"
#include "lobby/player_list.hpp"

namespace linefall::server {

class RoomRouter {
public:
  RoomRouter(Services& services, Quotas& quotas, PlayerList& players, Directory& rooms,
             PeerNodes& nodes)
      : services_{services}, quotas_{quotas}, players_{players}, rooms_{rooms}, nodes_{nodes} {}

  std::optional<Refusal> join(Player& player, pb::Join request);

private:
  void locate(Player& player, const pb::Join& request, Creation creation, bool made_up);

  Services& services_;
  Quotas& quotas_;
  PlayerList& players_;
  Directory& rooms_;
  PeerNodes& nodes_;
};

} // namespace linefall::server
