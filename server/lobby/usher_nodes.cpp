// An RoomRouter's dealings with the other nodes: reports, and handing players on.
#include "lobby/room_router.hpp"

namespace linefall::server {
namespace {

/// It parts a node's id from the rest of a resume token.
constexpr char node_mark = '.';

/// Someone in no room is not sent on while an answer to them may be on its way.
constexpr Millis quiet_time = 500ms;

/// The others take a node for dead 5 s after its last beat, which may be 1 s old.
constexpr Millis presumed_dead_after = 4s;

} // namespace

void RoomRouter::attach(Cluster& cluster, HearBans hear_bans) {
  cluster_ = &cluster;
  hear_bans_ = std::move(hear_bans);
  players_.set_token_prefix(cluster.node_id() + node_mark);
  peers_ = cluster.first_peers();
}

const Peer* RoomRouter::issuer_of(std::string_view token) const {
  const auto found = std::ranges::find(peers_, token.substr(0, token.find(node_mark)), &Peer::id);
  return found == peers_.end() ? nullptr : &*found;
}

bool RoomRouter::is_orphan(std::string_view token) const {
  return cluster_ != nullptr && token.find(node_mark) != std::string_view::npos &&
         !token.starts_with(cluster_->node_id()) && issuer_of(token) == nullptr;
}

const Peer* RoomRouter::successor() const {
  const auto found = std::ranges::find(peers_, false, &Peer::draining);
  return found == peers_.end() || !database_reachable_ ? nullptr : &*found;
}

void RoomRouter::note_stall(Millis length) {
  if (cluster_ != nullptr && length >= presumed_dead_after) {
    rooms_.abort_rounds();
  }
}

/// This node may be cut off from its players as well as from the database.
void RoomRouter::void_unattended_rounds() {
  const auto attends = [&](const Entrant& entrant) {
    const Player* player = entrant.player;
    return player != nullptr && player->connection != nullptr &&
           services_.now - player->connection->heard_at < presumed_dead_after;
  };
  for (auto& [folded_name, room] : rooms_) {
    if (room.round() != nullptr && std::ranges::none_of(room.round()->plan().entrants, attends)) {
      room.abort_round_if_any();
    }
  }
}

void RoomRouter::report() {
  if (!database_reachable_ && !services_.catching_up) {
    void_unattended_rounds();
  }
  if (std::exchange(reporting_, true)) {
    return;
  }
  const Limits& limits = services_.limits;
  const int players = static_cast<int>(std::ranges::distance(players_));
  Heartbeat heartbeat{
      .space = quotas_.held(Resource::room) < limits.rooms ? limits.connections - players : 0,
      .draining = services_.draining,
      .queue = entries()};
  for (const auto& [folded_name, room] : rooms_) {
    if (!room.deserted()) {
      heartbeat.rooms.emplace_hint(heartbeat.rooms.end(), folded_name,
                                   room.listed() ? std::optional{room.summary()} : std::nullopt);
    }
  }
  cluster_->report(std::move(heartbeat), [this](const Result<ClusterState>& cluster_state) {
    reporting_ = false;
    if (cluster_state && !database_reachable_) {
      services_.log(Severity::info, "the database answers again");
    }
    database_reachable_ = static_cast<bool>(cluster_state);
    if (cluster_state) {
      hear(*cluster_state);
    }
  });
}

void RoomRouter::hear(const ClusterState& cluster_state) {
  peers_ = cluster_state.peers;
  if (cluster_state.bans) {
    hear_bans_(*cluster_state.bans);
  }
  seat(cluster_state.paired);
  const Peer* next = services_.draining ? successor() : nullptr;
  for (auto& [folded_name, room] : rooms_) {
    room.set_displaced(cluster_state.displaced.contains(folded_name));
    if ((next != nullptr || room.displaced()) && room.idle() && !room.deserted()) {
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
      queue(player);
    } else if (player.connection != nullptr &&
               services_.now - player.connection->active_at >= quiet_time) {
      send_on(player, next->url, {});
    }
  }
}

void RoomRouter::hand_on(const std::string& folded_name, Room& room) {
  if (!handing_on_.insert(folded_name).second) {
    return;
  }
  cluster_->hand_on(folded_name, room.book_members(),
                    [this, folded_name](const Result<std::optional<RoomLocation>>& next) {
                      handing_on_.erase(folded_name);
                      const Room* left = rooms_.find(folded_name);
                      if (left == nullptr || left->round() != nullptr || !next || !*next ||
                          (*next)->url.empty()) {
                        return;
                      }
                      for (const auto& [player, redirect] : left->redirects()) {
                        send_on(*player, (*next)->url, redirect);
                      }
                    });
}

void RoomRouter::send_on(Player& player, const std::string& url, pb::Redirect redirect) {
  if (std::exchange(player.sent_on, true)) {
    return;
  }
  player.queued_since.reset();
  sent_on_.push_back(player.token);
  ++services_.counts.redirects;
  redirect.set_url(url);
  if (player.connection != nullptr) {
    player.connection->redirect(redirect);
  }
}

} // namespace linefall::server
