#include "rooms/players.hpp"

#include "rooms/room.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::server {

Result<Player*> Players::admit(const pb::Hello& hello) {
  const std::string_view name = hello.name().empty() ? "Guest" : std::string_view{hello.name()};
  if (const auto problem = check_text(name, player_name_limit)) {
    return *problem;
  }
  if (!pb::ClientKind_IsValid(hello.kind())) {
    return Problem{"the kind of client must be person, bot or viewer"};
  }
  const PlayerId id = services_.new_player_id();
  const std::uint64_t first_half = services_.random();
  const std::string token = fmt::format("{:016x}{:016x}", first_half, services_.random());
  Player& player = players_[token];
  player.id = id;
  player.name = claim_name(trimmed(name), id);
  player.token = token;
  player.kind = hello.kind() == pb::CLIENT_KIND_UNSPECIFIED ? pb::CLIENT_KIND_PERSON : hello.kind();
  player.predicts = hello.predicts();
  return &player;
}

std::string Players::claim_name(std::string_view wanted, PlayerId id) {
  constexpr std::uint32_t small_suffixes = 9;
  std::string name{wanted};
  // After a few small numbers the player's id is tried, so that a crowd of one name stays cheap.
  for (std::uint32_t number = 2; !folded_names_.insert(case_folded(name)).second; ++number) {
    number = number > small_suffixes ? std::max(number, to_wire(id)) : number;
    const std::string suffix = fmt::format(" {}", number);
    name = std::string{shortened(wanted, player_name_limit.longest - suffix.size())} + suffix;
  }
  return name;
}

Player* Players::with_token(const std::string& token) {
  const auto found = players_.find(token);
  return found == players_.end() ? nullptr : &found->second;
}

void Players::dismiss(Player& player) {
  player.connection = nullptr;
  if (player.room != nullptr) {
    player.room->leave(player);
  }
  folded_names_.erase(case_folded(player.name));
  players_.erase(players_.find(player.token));
}

void Players::dismiss_absentees() {
  std::vector<Player*> absent;
  for (auto& entry : players_) {
    Player& player = entry.second;
    if (player.away_since && services_.now - *player.away_since >= resume_window) {
      absent.push_back(&player);
    }
  }
  for (Player* player : absent) {
    dismiss(*player);
  }
}

} // namespace linefall::server
