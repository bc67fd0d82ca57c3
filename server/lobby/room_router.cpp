// What players ask of an RoomRouter: a room, a quick match, and the list.
#include "lobby/room_router.hpp"

#include "wire/text.hpp"

namespace linefall::server {

std::optional<Refusal> RoomRouter::join(Player& player, pb::Join request) {
  const std::string_view name = trimmed(request.room());
  const bool made_up = request.room().empty();
  const Room* room = rooms_.find(name);
  const bool hopeless =
      made_up ? request.existing_only() : check_text(name, room_name_limit).has_value();
  if (cluster_ == nullptr || (room != nullptr && !room->displaced()) || hopeless) {
    return rooms_.join(player, request);
  }
  if (auto refusal = quotas_.spend(LimitedAction::request, player.address, services_.now)) {
    return refusal;
  }
  request.set_room(made_up ? rooms_.unused_name() : std::string{name});
  locate(player, request, request.existing_only() ? Creation::forbidden : Creation::allowed,
         made_up);
  return std::nullopt;
}

void RoomRouter::locate(Player& player, const pb::Join& request, Creation creation, bool made_up) {
  const auto use = [this, request,
                    made_up](Player& asker,
                             const std::optional<RoomLocation>& found) -> std::optional<Refusal> {
    if (found && made_up && !found->fresh) {
      pb::Join again = request;
      again.clear_room();
      return join(asker, again);
    }
    if (!found && !request.existing_only()) {
      return database_down(); // It has no node at all, as for a moment after it has been emptied.
    }
    if (!found || found->url.empty()) {
      return rooms_.join(asker, request, found ? found->booking : pb::Booking{});
    }
    pb::Redirect redirect;
    *redirect.mutable_join() = request;
    send_on(asker, found->url, redirect);
    return std::nullopt;
  };
  cluster_->locate(case_folded(request.room()), creation,
                   players_.awaiting<std::optional<RoomLocation>>(player, "join", use));
}

void RoomRouter::list(int offset, int limit, const Then<pb::RoomList>& then) const {
  if (cluster_ == nullptr) {
    return then(rooms_.list(offset, limit));
  }
  cluster_->list(std::int64_t{offset} + limit, [this, offset, limit,
                                                then](Result<std::vector<pb::RoomSummary>> others) {
    then(others ? Result<pb::RoomList>{rooms_.list(offset, limit, std::move(*others))}
                : Problem{database_down().why});
  });
}

std::optional<Refusal> RoomRouter::quick_match(Player& player, const pb::QuickMatch& request) {
  if (player.kind == pb::CLIENT_KIND_VIEWER) {
    return Refusal{pb::ERROR_CODE_FORBIDDEN,
                   "this client said hello as a viewer, so it cannot play"};
  }
  if (const Room* room = rooms_.find(request.room())) {
    return room->expects(player, request.ticket()) ? take_seat(player, request, {}) : queue(player);
  }
  if (cluster_ == nullptr || check_text(request.room(), room_name_limit)) {
    return queue(player);
  }
  if (auto refusal = quotas_.spend(LimitedAction::request, player.address, services_.now)) {
    return refusal;
  }
  const auto use = [this, request](Player& asker, const std::optional<RoomLocation>& found) {
    return found ? take_seat(asker, request, *found) : queue(asker);
  };
  cluster_->locate(case_folded(request.room()), Creation::forbidden,
                   players_.awaiting<std::optional<RoomLocation>>(player, "quick_match", use));
  return std::nullopt;
}

std::optional<Refusal> RoomRouter::queue(Player& player) {
  if (const Peer* next = services_.draining ? successor() : nullptr) {
    pb::Redirect redirect;
    redirect.mutable_quick_match();
    send_on(player, next->url, redirect);
    return std::nullopt;
  }
  if (services_.draining || !database_reachable_) {
    return services_.draining ? shutting_down() : database_down();
  }
  if (player.room != nullptr) {
    player.room->leave(player);
  }
  if (!player.queued_since) {
    player.queued_since = services_.now;
    player.ticket = services_.new_token();
  }
  player.left_because.clear();
  player.say_queued();
  return std::nullopt;
}

std::optional<Refusal> RoomRouter::take_seat(Player& player, const pb::QuickMatch& seat,
                                             const RoomLocation& location) {
  if (!location.url.empty()) {
    pb::Redirect redirect;
    *redirect.mutable_quick_match() = seat;
    send_on(player, location.url, redirect);
    return std::nullopt;
  }
  const Room* room = rooms_.find(seat.room());
  const bool waits = room != nullptr && !room->deserted()
                         ? room->expects(player, seat.ticket())
                         : is_booked(location.booking, player, seat.ticket());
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

std::vector<QueueEntry> RoomRouter::entries() const {
  std::vector<QueueEntry> all;
  for (const auto& [token, player] : players_) {
    if (player.queued_since && !player.away_since) {
      all.push_back({.ticket = player.ticket,
                     .rating = (player.account ? player.account->rating : Rating{}).value,
                     .bot = player.is_bot(),
                     .waited = services_.now - *player.queued_since});
    }
  }
  return all;
}

void RoomRouter::seat(const std::map<std::string, ClusterState::Pairing>& paired) {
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
    if (take_seat(player, seat, found->second.location)) {
      player.ticket = services_.new_token(); // There is no space for a room, so they wait on.
    }
  }
}

void RoomRouter::pair_here() {
  std::map<std::string, ClusterState::Pairing> paired;
  for (const Pair& pair : find_pairs(entries())) {
    paired[pair[0].ticket] =
        paired[pair[1].ticket] = {rooms_.unused_name(), {.booking = booking_for(pair)}};
  }
  seat(paired);
}

void RoomRouter::keep_house() {
  if (cluster_ == nullptr) {
    return pair_here();
  }
  for (auto& [token, player] : players_) {
    if (player.room != nullptr && player.room->opponent_never_came(player)) {
      queue(player);
    }
  }
  report();
}

} // namespace linefall::server
