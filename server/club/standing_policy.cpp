#include "club/standing_policy.hpp"

#include "tournament/tournament.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::server {

std::optional<Problem> check_standing_room(const StandingRoom& room) {
  constexpr int most_owners = 50;
  if (auto problem = check_text(room.name, room_name_limit)) {
    return problem;
  }
  if (tournament::is_room_name(room.name)) {
    return problem_of(sentence("standing_name_reserved"));
  }
  const auto settings = changed({}, room.settings);
  if (!settings) {
    return settings.problem();
  }
  if (settings->solo()) {
    return problem_of(sentence("standing_room_solo"));
  }
  if (std::ssize(room.owners) > most_owners) {
    return problem_of(sentence("too_many_owners", most_owners));
  }
  return std::nullopt;
}

StandingPolicy::StandingPolicy(const StandingRoom& room, Save save)
    : edition_{room.edition}, save_{std::move(save)} {
  for (const StandingRoom::Owner& owner : room.owners) {
    if (owner.account) {
      owners_.push_back(*owner.account);
    }
  }
}

bool StandingPolicy::may_host(const Player& player) const {
  return player.account && (player.account->role == AccountRole::moderator ||
                            std::ranges::count(owners_, player.account->id) > 0);
}

void StandingPolicy::host_changed_settings(const Settings& settings) {
  save_(with_password(settings));
}

} // namespace linefall::server
