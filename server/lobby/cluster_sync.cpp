#include "lobby/cluster_sync.hpp"

#include "room/handover.hpp"
#include "room/room_state.hpp"

namespace linefall::server {
namespace {

/// Someone in no room is not sent on while an answer to them may be on its way.
constexpr Millis quiet_time = 500ms;

/// The others take a node for dead 5 s after its last beat, which may be 1 s old.
constexpr Millis presumed_dead_after = 4s;

} // namespace

void ClusterSync::note_stall(Millis length) {
  if (length >= presumed_dead_after) {
    rooms_.abort_rounds();
  }
}

/// This node may be cut off from its players as well as from the database.
void ClusterSync::void_unattended_rounds() {
  const auto attends = [&](const Entrant& entrant) {
    const Player* player = entrant.player;
    return player != nullptr && player->connection != nullptr &&
           services_.now - player->connection->heard_at < presumed_dead_after;
  };
  for (auto& [folded_name, room] : rooms_) {
    if (room.round() != nullptr && std::ranges::none_of(room.round()->plan().entrants, attends)) {
      room.cycle().abort_round();
    }
  }
}

void ClusterSync::report() {
  if (!nodes_.database_reachable() && !services_.catching_up) {
    void_unattended_rounds();
  }
  if (std::exchange(reporting_, true)) {
    return;
  }
  const Limits& limits = services_.limits;
  const int players = static_cast<int>(std::ranges::distance(players_));
  Heartbeat heartbeat{
      .space = quotas_.held(Resource::room) < limits.rooms ? limits.connections - players : 0,
      .players = players_.online(),
      .draining = services_.draining,
      .queue = queue_.entries()};
  for (const auto& [folded_name, room] : rooms_) {
    if (!room.closable()) {
      heartbeat.rooms.emplace_hint(
          heartbeat.rooms.end(), folded_name,
          room.listed() && !room.deserted() ? std::optional{summary_of(room)} : std::nullopt);
    }
  }
  nodes_.cluster()->report(std::move(heartbeat), [this](const Result<ClusterState>& cluster_state) {
    reporting_ = false;
    if (cluster_state && !nodes_.database_reachable()) {
      services_.log(Severity::info, "the database answers again");
    }
    nodes_.set_database_reachable(static_cast<bool>(cluster_state));
    if (cluster_state) {
      apply(*cluster_state);
    }
  });
}

void ClusterSync::apply(const ClusterState& cluster_state) {
  nodes_.set_peers(cluster_state.peers);
  if (cluster_state.bans) {
    set_bans_(*cluster_state.bans);
  }
  queue_.seat(cluster_state.paired);
  const Peer* next = services_.draining ? nodes_.successor() : nullptr;
  for (auto& [folded_name, room] : rooms_) {
    room.set_displaced(cluster_state.displaced.contains(folded_name));
    if ((next != nullptr || room.displaced()) && ready_to_move(room) && !room.deserted()) {
      hand_on(folded_name, room);
    }
  }
  if (next == nullptr) {
    return;
  }
  for (auto& [token, player] : players_) {
    if (player.room != nullptr || player.awaiting) {
      continue;
    }
    if (player.queued_since) {
      queue_.queue(player);
    } else if (player.connection != nullptr &&
               services_.now - player.connection->active_at >= quiet_time) {
      nodes_.redirect(player, next->url, {});
    }
  }
}

void ClusterSync::hand_on(const std::string& folded_name, Room& room) {
  if (!handing_on_.insert(folded_name).second) {
    return;
  }
  nodes_.cluster()->hand_on(folded_name, book_members(room),
                            [this, folded_name](const Result<std::optional<RoomLocation>>& next) {
                              handing_on_.erase(folded_name);
                              const Room* left = rooms_.find(folded_name);
                              if (left == nullptr || left->round() != nullptr || !next || !*next ||
                                  (*next)->url.empty()) {
                                return;
                              }
                              for (const auto& [player, redirect] : redirects_for(*left)) {
                                nodes_.redirect(*player, (*next)->url, redirect);
                              }
                            });
}

} // namespace linefall::server
