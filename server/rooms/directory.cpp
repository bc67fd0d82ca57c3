#include "rooms/directory.hpp"

#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

constexpr std::size_t max_listed_rooms = 500;

} // namespace

Verdict Directory::join(Player& player, const pb::Join& request) {
  const std::string name{request.room().empty() ? unused_name() : trimmed(request.room())};
  if (const auto problem = check_text(name, room_name_limit)) {
    return invalid(*problem);
  }
  const std::string key = case_folded(name);
  auto found = rooms_.find(key);
  if (found != rooms_.end() && found->second.deserted()) {
    rooms_.erase(found);
    found = rooms_.end();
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
                         ? create(name, request)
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

Verdict Directory::create(const std::string& name, const pb::Join& request) {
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
  if (rooms_.size() >= services_.limits.rooms) {
    return Refusal{pb::ERROR_CODE_FULL, fmt::format("this server has its limit of {} rooms; join "
                                                    "one of them, or try again later",
                                                    services_.limits.rooms)};
  }
  const auto seed = request.has_seed() ? std::optional{Seed{request.seed()}} : std::nullopt;
  rooms_.try_emplace(case_folded(name), services_, name, *settings, seed);
  services_.log(fmt::format("room {}: opened", in_quotes(name)));
  return std::nullopt;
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

pb::RoomList Directory::list() const {
  std::vector<pb::RoomSummary> summaries;
  for (const auto& entry : rooms_) {
    if (entry.second.listed() && !entry.second.deserted()) {
      summaries.push_back(entry.second.summary());
    }
  }
  std::ranges::stable_sort(summaries, std::greater{}, [](const pb::RoomSummary& room) {
    return room.players() + room.spectators();
  });
  summaries.resize(std::min(summaries.size(), max_listed_rooms));
  pb::RoomList list;
  for (pb::RoomSummary& summary : summaries) {
    *list.add_rooms() = std::move(summary);
  }
  return list;
}

void Directory::tick() {
  for (auto entry = rooms_.begin(); entry != rooms_.end();) {
    Room& room = entry->second;
    if (room.deserted()) {
      services_.log(fmt::format("room {}: closed", in_quotes(room.name())));
      entry = rooms_.erase(entry);
    } else {
      room.tick();
      ++entry;
    }
  }
}

} // namespace linefall::server
