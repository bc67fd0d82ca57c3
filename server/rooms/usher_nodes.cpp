// An Usher's dealings with the other nodes: reports, and handing players on.
#include "rooms/usher.hpp"

namespace linefall::server {
namespace {

/// It parts a node's id from the rest of a resume token.
constexpr char node_mark = '.';

/// Someone in no room is not sent on while an answer to them may be on its way.
constexpr Millis lull = 500ms;

/// The others take a node for dead 5 s after its last beat, which may be 1 s old.
constexpr Millis deadly_silence = 4s;

} // namespace

void Usher::attach(Cluster& cluster, HearBans hear_bans) {
  cluster_ = &cluster;
  hear_bans_ = std::move(hear_bans);
  players_.set_token_prefix(cluster.node_id() + node_mark);
  peers_ = cluster.first_peers();
}

const Peer* Usher::issuer_of(std::string_view token) const {
  const auto found = std::ranges::find(peers_, token.substr(0, token.find(node_mark)), &Peer::id);
  return found == peers_.end() ? nullptr : &*found;
}

bool Usher::is_orphan(std::string_view token) const {
  return cluster_ != nullptr && token.find(node_mark) != std::string_view::npos &&
         !token.starts_with(cluster_->node_id()) && issuer_of(token) == nullptr;
}

const Peer* Usher::successor() const {
  const auto found = std::ranges::find(peers_, false, &Peer::draining);
  return found == peers_.end() || !in_touch_ ? nullptr : &*found;
}

void Usher::note_stall(Millis length) {
  if (cluster_ != nullptr && length >= deadly_silence) {
    rooms_.abort_rounds();
  }
}

/// This node may be cut off from its players as well as from the database.
void Usher::void_unattended_rounds() {
  const auto attends = [&](const Entrant& entrant) {
    const Player* player = entrant.player;
    return player != nullptr && player->connection != nullptr &&
           services_.now - player->connection->heard_at < deadly_silence;
  };
  for (auto& [folded_name, room] : rooms_) {
    if (room.round() != nullptr && std::ranges::none_of(room.round()->plan().entrants, attends)) {
      room.call_off_round();
    }
  }
}

void Usher::report() {
  if (!in_touch_ && !services_.catching_up) {
    void_unattended_rounds();
  }
  if (std::exchange(reporting_, true)) {
    return;
  }
  const Limits& limits = services_.limits;
  const int players = static_cast<int>(std::ranges::distance(players_));
  Heartbeat heartbeat{
      .space = quotas_.held(Holding::room) < limits.rooms ? limits.connections - players : 0,
      .draining = services_.draining,
      .queue = seekers()};
  for (const auto& [folded_name, room] : rooms_) {
    if (!room.deserted()) {
      heartbeat.rooms.emplace_hint(heartbeat.rooms.end(), folded_name,
                                   room.listed() ? std::optional{room.summary()} : std::nullopt);
    }
  }
  cluster_->report(std::move(heartbeat), [this](const Result<Bulletin>& bulletin) {
    reporting_ = false;
    if (bulletin && !in_touch_) {
      services_.log(Severity::info, "the database answers again");
    }
    in_touch_ = static_cast<bool>(bulletin);
    if (bulletin) {
      hear(*bulletin);
    }
  });
}

void Usher::hear(const Bulletin& bulletin) {
  peers_ = bulletin.peers;
  if (bulletin.bans) {
    hear_bans_(*bulletin.bans);
  }
  seat(bulletin.paired);
  const Peer* next = services_.draining ? successor() : nullptr;
  for (auto& [folded_name, room] : rooms_) {
    room.set_displaced(bulletin.displaced.contains(folded_name));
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
               services_.now - player.connection->active_at >= lull) {
      send_on(player, next->url, {});
    }
  }
}

void Usher::hand_on(const std::string& folded_name, Room& room) {
  if (!handing_on_.insert(folded_name).second) {
    return;
  }
  cluster_->hand_on(folded_name, room.book_members(),
                    [this, folded_name](const Result<std::optional<Whereabouts>>& next) {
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

void Usher::send_on(Player& player, const std::string& url, pb::Redirect redirect) {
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
