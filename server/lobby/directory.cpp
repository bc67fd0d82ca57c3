#include "lobby/directory.hpp"

#include "lobby/club_service.hpp"
#include "matchmaking/matchmaker.hpp"
#include "room/handover.hpp"
#include "room/old_clients.hpp"
#include "room/room_state.hpp"
#include "wire/text.hpp"

#include <set>

namespace linefall::server {
namespace {

std::pair<int, std::string> rank_in_list(const pb::RoomSummary& room) {
  return {-room.players() - room.spectators(), case_folded(room.name())};
}

} // namespace

std::optional<Refusal> Directory::join(Player& player, const pb::Join& request,
                                       const pb::Booking& booking) {
  const std::string name{request.room().empty() ? unused_name() : trimmed(request.room())};
  if (const auto problem = check_text(name, room_name_limit)) {
    return invalid(*problem);
  }
  const std::string key = case_folded(name);
  if (const Room* room = find(key); room != nullptr && room->closable()) {
    close(key, {});
  }
  const Room* existing = find(key);
  if (existing == nullptr && request.existing_only() && !is_planned(key)) {
    return Refusal{pb::ERROR_CODE_NO_SUCH_ROOM, sentence("no_such_room", quotable(name))};
  }
  if (existing != nullptr && player.room == existing) {
    player.room->send_state(player);
    return std::nullopt;
  }
  if (auto refusal = admit(name, player, request, booking)) {
    return refusal;
  }
  Room& room = rooms_.at(key);
  if (player.room != nullptr) {
    player.room->leave(player);
  }
  const bool watches = request.spectate() || player.kind == pb::CLIENT_KIND_VIEWER;
  room.enter(player, watches ? Role::spectator : Role::seated, request.ticket());
  return std::nullopt;
}

std::optional<Refusal> Directory::admit(const std::string& name, const Player& player,
                                        const pb::Join& request, const pb::Booking& booking) {
  const bool planned = is_planned(name);
  if (find(name) == nullptr) {
    if (!planned && !booking.has_founding()) {
      return create(name, request, booking, player);
    }
    if (auto refusal = planned ? open_planned(name, booking)
                               : create(name, booking.founding(), booking, player)) {
      return refusal;
    }
  }
  const Room& room = *find(name);
  auto refusal = has_ticket(room.booking(), player, request.ticket())
                     ? std::nullopt
                     : room.check_entry(player, request.password());
  if (!refusal) {
    refusal = check_client(services_, player, room.settings(), room.name());
  }
  const bool asks_for_password = !has_ticket(room.booking(), player, request.ticket()) &&
                                 room.settings().password.empty() && !request.password().empty();
  const bool opens_anew = (refusal || asks_for_password) && !planned && room.abandoned() &&
                          !request.existing_only() && player.kind != pb::CLIENT_KIND_VIEWER;
  return opens_anew ? create(name, request, {}, player) : refusal;
}

std::optional<Refusal> Directory::create(const std::string& name, const pb::Join& request,
                                         const pb::Booking& booking, const Player& founder) {
  if (booking.quick_match()) {
    Settings settings{.seats = 2, .allow_auto_mode = false};
    if (booking.ranked_set()) {
      settings.rules = services_.ranked_set.rules;
      settings.first_to = services_.ranked_set.first_to;
    }
    // A set that is handed on keeps its terms.
    const auto kept = changed(settings, booking.founding().settings());
    return open({.name = name, .settings = kept ? *kept : settings, .booking = booking}, {});
  }
  pb::RoomSettings wanted = request.settings();
  if (!wanted.has_password()) {
    wanted.set_password(request.password());
  }
  const auto settings = changed({}, wanted);
  if (!settings) {
    return invalid(settings.problem());
  }
  if (request.has_seed() && !settings->solo()) {
    return invalid(sentence("seed_needs_solo"));
  }
  if (auto refusal = booking.has_founding() ? std::nullopt
                                            : check_client(services_, founder, *settings, name)) {
    return refusal;
  }
  const auto seed = request.has_seed() ? std::optional{Seed{request.seed()}} : std::nullopt;
  return open({.name = name, .settings = *settings, .seed = seed, .booking = booking},
              founder.address);
}

std::optional<Refusal> Directory::open(RoomSpec spec, const std::string& address) {
  if (auto refusal = quotas_.hold(Resource::room, address, spec.lease)) {
    return refusal;
  }
  const std::string key = case_folded(spec.name);
  close(key, sentence("room_reopened"));
  Room& room = rooms_.try_emplace(key, services_, quotas_, std::move(spec)).first->second;
  in_order_.push_back(&room);
  ++version_;
  services_.log(Severity::debug, "room opened", {{"room", room.name_for_logs()}});
  return std::nullopt;
}

bool Directory::is_planned(std::string_view name) const {
  return services_.club != nullptr && services_.club->is_planned(case_folded(name));
}

std::optional<Refusal> Directory::open_planned(const std::string& name,
                                               const pb::Booking& booking) {
  return open(services_.club->plan_of(case_folded(name), booking), {});
}

void Directory::close(const std::string& folded_name, const Sentence& why) {
  const auto found = rooms_.find(folded_name);
  if (found == rooms_.end()) {
    return;
  }
  Room& room = found->second;
  room.set_displaced(true); // So that no round starts, and nobody loses one by leaving.
  room.cycle().abort_round();
  while (!room.deserted()) {
    const auto member =
        std::ranges::find_if(room.roster(), [](const Member& each) { return !each.server_run; });
    room.put_out(*member->player, why);
  }
  std::erase(in_order_, &room);
  rooms_.erase(found);
  ++version_;
}

bool Directory::anyone_playing() const {
  return std::ranges::any_of(rooms_, [](const auto& entry) {
    const Round* round = entry.second.round();
    return round != nullptr && std::ranges::any_of(round->plan().entrants, [](const Entrant& each) {
             return each.player != nullptr && each.player->connection != nullptr;
           });
  });
}

void Directory::abort_rounds() {
  for (auto& entry : rooms_) {
    entry.second.cycle().abort_round();
  }
}

std::string Directory::unused_name() const {
  std::string name;
  while (name.empty() || rooms_.contains(name)) {
    name = made_up_name(services_.random());
  }
  return name;
}

const Room* Directory::find(std::string_view name) const {
  const auto found = rooms_.find(case_folded(name));
  return found == rooms_.end() ? nullptr : &found->second;
}

pb::RoomList Directory::list(int offset, int limit, std::vector<pb::RoomSummary> others) const {
  std::vector<const Room*> listed;
  for (const auto& entry : rooms_) {
    if (entry.second.listed() && !entry.second.deserted() && !entry.second.displaced()) {
      listed.push_back(&entry.second);
    }
  }
  std::ranges::stable_sort(listed, std::greater{}, &Room::size);
  listed.resize(std::min(listed.size(), std::size_t{0} + offset + limit));
  std::vector<pb::RoomSummary> own;
  std::ranges::transform(listed, std::back_inserter(own),
                         [](const Room* room) { return summary_of(*room); });
  std::vector<pb::RoomSummary> all;
  std::ranges::merge(own, others, std::back_inserter(all), {}, rank_in_list, rank_in_list);
  if (services_.club != nullptr) {
    std::set<std::string> open;
    for (const pb::RoomSummary& room : all) {
      open.insert(room.standing() ? case_folded(room.name()) : "");
    }
    std::ranges::copy_if(
        services_.club->standing_rooms(), std::back_inserter(all),
        [&](const pb::RoomSummary& room) { return !open.contains(case_folded(room.name())); });
  }
  pb::RoomList list;
  for (int index = offset; index < std::ssize(all) && index - offset < limit; ++index) {
    *list.add_rooms() = std::move(all[index]);
  }
  return list;
}

void Directory::tick() {
  for (Room*& room : in_order_) {
    if (services_.now < room->due()) {
      continue;
    }
    if (room->closable()) {
      services_.log(Severity::debug, "room closed", {{"room", room->name_for_logs()}});
      rooms_.erase(case_folded(std::exchange(room, nullptr)->name()));
      ++version_;
    } else {
      room->tick();
    }
  }
  std::erase(in_order_, nullptr);
}

} // namespace linefall::server
