#include "lobby/quick_match_queue.hpp"

#include "room/handover.hpp"
#include "wire/text.hpp"

namespace linefall::server {

std::optional<Refusal> QuickMatchQueue::request(Player& player, const pb::QuickMatch& request) {
  if (player.kind == pb::CLIENT_KIND_VIEWER) {
    return forbidden("this client said hello as a viewer, so it cannot play");
  }
  const bool wants_set = request.ranked_set() && !player.has_old_client();
  if (std::exchange(player.wants_set, wants_set) != wants_set) {
    player.queued_since.reset(); // It takes a new place, which the other nodes then see.
  }
  if (const Room* room = rooms_.find(request.room())) {
    return has_ticket(room->booking(), player, request.ticket()) ? take_seat(player, request, {})
                                                                 : queue(player);
  }
  if (nodes_.cluster() == nullptr || check_text(request.room(), room_name_limit)) {
    return queue(player);
  }
  if (auto refusal = quotas_.spend(LimitedAction::request, player.address, services_.now)) {
    return refusal;
  }
  const auto use = [this, request](Player& asker, const std::optional<RoomLocation>& found) {
    return found ? take_seat(asker, request, *found) : queue(asker);
  };
  nodes_.cluster()->locate(
      case_folded(request.room()), Creation::forbidden,
      players_.awaiting<std::optional<RoomLocation>>(player, "quick_match", use));
  return std::nullopt;
}

std::optional<Refusal> QuickMatchQueue::queue(Player& player) {
  if (const Peer* next = services_.draining ? nodes_.successor() : nullptr) {
    pb::Redirect redirect;
    redirect.mutable_quick_match()->set_ranked_set(player.wants_set);
    nodes_.send_on_request(player, next->url, redirect);
    return std::nullopt;
  }
  if (services_.draining || !nodes_.database_reachable()) {
    return services_.draining ? shutting_down() : database_down();
  }
  if (player.room != nullptr) {
    player.room->leave(player);
  }
  if (!player.queued_since) {
    player.queued_since = services_.now;
    player.ticket = services_.new_token();
  }
  player.left_because = {};
  player.say_queued();
  return std::nullopt;
}

std::optional<Refusal> QuickMatchQueue::take_seat(Player& player, const pb::QuickMatch& seat,
                                                  const RoomLocation& location) {
  if (!location.url.empty()) {
    pb::Redirect redirect;
    *redirect.mutable_quick_match() = seat;
    nodes_.send_on_request(player, location.url, redirect);
    return std::nullopt;
  }
  const Room* room = rooms_.find(seat.room());
  const bool waits = room != nullptr && !room->deserted()
                         ? has_ticket(room->booking(), player, seat.ticket())
                         : has_ticket(location.booking, player, seat.ticket());
  if (!waits) {
    player.queued_since.reset();
    return queue(player);
  }
  if (!player.queued_since) {
    player.say_queued();
  }
  pb::Join join;
  join.set_room(seat.room());
  join.set_ticket(seat.ticket());
  return rooms_.join(player, join, location.booking);
}

std::vector<QueueEntry> QuickMatchQueue::entries() const {
  std::vector<QueueEntry> all;
  for (const auto& [token, player] : players_) {
    if (player.queued_since && !player.away_since) {
      all.push_back({.ticket = player.ticket,
                     .rating = (player.account ? player.account->rating : Rating{}).value,
                     .bot = player.is_bot(),
                     .waited = services_.now - *player.queued_since,
                     .wants_set = player.wants_set});
    }
  }
  return all;
}

void QuickMatchQueue::seat(const std::map<std::string, ClusterState::Pairing>& paired) {
  if (paired.empty()) {
    return;
  }
  for (auto& [token, player] : players_) {
    const auto found = player.queued_since ? paired.find(player.ticket) : paired.end();
    if (found == paired.end() || player.awaiting) {
      continue;
    }
    pb::QuickMatch seat;
    seat.set_room(found->second.room);
    seat.set_ticket(player.ticket);
    seat.set_ranked_set(player.wants_set);
    if (take_seat(player, seat, found->second.location)) {
      player.ticket = services_.new_token(); // There is no space for a room, so they wait on.
    }
  }
}

void QuickMatchQueue::pair_here() {
  std::map<std::string, ClusterState::Pairing> paired;
  for (const Pair& pair : find_pairs(entries())) {
    paired[pair[0].ticket] =
        paired[pair[1].ticket] = {rooms_.unused_name(), {.booking = booking_for(pair)}};
  }
  seat(paired);
}

void QuickMatchQueue::tell_status() {
  const int online = players_.online() + nodes_.players_elsewhere();
  for (auto& [token, player] : players_) {
    if (player.queued_since && player.wants_queue_status &&
        std::exchange(player.told_online, online) != online) {
      pb::ServerMessage message;
      message.mutable_queue_status()->set_online(online);
      player.send(message);
    }
  }
}

void QuickMatchQueue::requeue_unopposed() {
  for (auto& [token, player] : players_) {
    if (player.room != nullptr && opponent_never_came(*player.room, player)) {
      queue(player);
    }
  }
}

} // namespace linefall::server
