// Shutting down in good order: no round starts, those under way finish, and their results are
// saved.
#pragma once

#include "lobby/directory.hpp"
#include "lobby/peer_nodes.hpp"
#include "lobby/player_list.hpp"

namespace linefall::server {

class Drain {
public:
  Drain(Services& services, PlayerList& players, const Directory& rooms, const PeerNodes& nodes)
      : services_{services}, players_{players}, rooms_{rooms}, nodes_{nodes} {}

  /// Tells the players. Rounds, and results that are not saved yet, have until `deadline`.
  void begin(Millis deadline);

  /// Call it at each tick of a drain. True once the connections may be closed.
  bool is_over(bool results_unsaved);

private:
  Services& services_;
  PlayerList& players_;
  const Directory& rooms_;
  const PeerNodes& nodes_;
  Millis deadline_{};
  std::optional<Millis> last_busy_at_;
};

} // namespace linefall::server
