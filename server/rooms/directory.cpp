#include "rooms/directory.hpp"

#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::server {

Verdict Directory::join(Player& player, const pb::Join& request) {
  const std::string name{request.room().empty() ? unused_name() : trimmed(request.room())};
  if (const auto problem = check_text(name, room_name_limit)) {
    return invalid(*problem);
  }
  const std::string key = case_folded(name);
  auto found = rooms_.find(key);
  if (found != rooms_.end() && found->second.deserted()) {
    std::erase(in_order_, &found->second);
    rooms_.erase(found);
    found = rooms_.end();
  }
  if (found == rooms_.end() && request.existing_only()) {
    return Refusal{pb::ERROR_CODE_NO_SUCH_ROOM,
                   fmt::format("there is no room called {}", in_quotes(name))};
  }
  if (found != rooms_.end() && request.create_only()) {
    return Refusal{pb::ERROR_CODE_ROOM_EXISTS,
                   fmt::format("there is already a room called {}", in_quotes(name))};
  }
  if (found != rooms_.end() && player.room == &found->second) {
    player.room->restate(player);
    return std::nullopt;
  }
  if (auto refusal = found == rooms_.end()
                         ? create(name, request, player)
                         : found->second.check_entry(player, request.password())) {
    return refusal;
  }
  if (player.room != nullptr) {
    player.room->leave(player);
  }
  const bool watches = request.spectate() || player.kind == pb::CLIENT_KIND_VIEWER;
  rooms_.at(key).enter(player, watches ? Role::spectator : Role::seated);
  return std::nullopt;
}

Verdict Directory::create(const std::string& name, const pb::Join& request, const Player& founder) {
  pb::RoomSettings wanted = request.settings();
  if (!wanted.has_password()) {
    wanted.set_password(request.password());
  }
  const auto settings = changed({}, wanted);
  if (!settings) {
    return invalid(settings.problem());
  }
  if (request.has_seed() && !settings->solo()) {
    return invalid({"only a solo game can be given a seed"});
  }
  const auto seed = request.has_seed() ? std::optional{Seed{request.seed()}} : std::nullopt;
  return open({.name = name, .settings = *settings, .seed = seed}, founder.address);
}

Verdict Directory::open(Charter charter, const std::string& address) {
  if (auto refusal = quotas_.hold(Holding::room, address, charter.lease)) {
    return refusal;
  }
  const std::string key = case_folded(charter.name);
  Room& room = rooms_.try_emplace(key, services_, quotas_, std::move(charter)).first->second;
  in_order_.push_back(&room);
  services_.log(Severity::debug, "room opened", {{"room", room.name_for_logs()}});
  return std::nullopt;
}

bool Directory::open_quick_match(const std::array<Player*, 2>& pair) {
  const std::string name = unused_name();
  if (open({.name = name,
            .settings = {.seats = 2, .allow_auto_mode = false},
            .pair = {pair[0]->id, pair[1]->id}},
           {})) {
    return false;
  }
  for (Player* player : pair) {
    rooms_.at(name).enter(*player, Role::seated);
  }
  return true;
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
    entry.second.call_off_round();
  }
}

std::string Directory::unused_name() const {
  // Easy to read out: no letter here looks like another, or like a digit.
  constexpr std::string_view letters = "abcdefghjkmnpqrstuvwxyz";
  constexpr std::size_t length = 6;
  std::string name;
  while (name.empty() || rooms_.contains(name)) {
    name.clear();
    for (std::uint64_t bits = services_.random(); name.size() < length; bits /= letters.size()) {
      name += letters[bits % letters.size()];
    }
  }
  return name;
}

const Room* Directory::find(std::string_view name) const {
  const auto found = rooms_.find(case_folded(name));
  return found == rooms_.end() ? nullptr : &found->second;
}

pb::RoomList Directory::list(int offset, int limit) const {
  std::vector<const Room*> listed;
  for (const auto& entry : rooms_) {
    if (entry.second.listed() && !entry.second.deserted()) {
      listed.push_back(&entry.second);
    }
  }
  std::ranges::stable_sort(listed, std::greater{}, &Room::size);
  pb::RoomList list;
  for (int index = offset; index < std::ssize(listed) && index - offset < limit; ++index) {
    *list.add_rooms() = listed[index]->summary();
  }
  return list;
}

void Directory::tick() {
  for (Room*& room : in_order_) {
    if (services_.now < room->due()) {
      continue;
    }
    if (room->deserted()) {
      services_.log(Severity::debug, "room closed", {{"room", room->name_for_logs()}});
      rooms_.erase(case_folded(std::exchange(room, nullptr)->name()));
    } else {
      room->tick();
    }
  }
  std::erase(in_order_, nullptr);
}

} // namespace linefall::server
