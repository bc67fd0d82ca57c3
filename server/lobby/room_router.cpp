#include "lobby/room_router.hpp"

#include "wire/text.hpp"

namespace linefall::server {

std::optional<Refusal> RoomRouter::join(Player& player, pb::Join request) {
  const std::string_view name = trimmed(request.room());
  const bool made_up = request.room().empty();
  const Room* room = rooms_.find(name);
  const bool cannot_succeed =
      made_up ? request.existing_only() : check_text(name, room_name_limit).has_value();
  if (!made_up && !cannot_succeed && (room == nullptr || room->settings().unlisted)) {
    if (auto refusal = quotas_.try_room_name(case_folded(name), player.address, services_.now)) {
      return refusal;
    }
  }
  if (nodes_.cluster() == nullptr || (room != nullptr && !room->displaced()) || cannot_succeed) {
    return rooms_.join(player, request);
  }
  if (auto refusal = quotas_.spend(LimitedAction::request, player.address, services_.now)) {
    return refusal;
  }
  request.set_room(made_up ? rooms_.unused_name() : std::string{name});
  const bool may_open = !request.existing_only() || rooms_.is_planned(request.room());
  locate(player, request, may_open ? Creation::allowed : Creation::forbidden, made_up);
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
    nodes_.send_on_request(asker, found->url, redirect);
    return std::nullopt;
  };
  nodes_.cluster()->locate(case_folded(request.room()), creation,
                           players_.awaiting<std::optional<RoomLocation>>(player, "join", use));
}

} // namespace linefall::server
