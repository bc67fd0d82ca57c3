#include "room/roster.hpp"

#include <set>

namespace linefall::server {

Member& Roster::add(Member member) {
  server_bots_ += member.server_run ? 1 : 0;
  server_bots_added_ += member.server_run ? 1 : 0;
  return members_.emplace_back(std::move(member));
}

Member Roster::remove(Member& member) {
  server_bots_ -= member.server_run ? 1 : 0;
  const auto place = std::ranges::find(members_, &member, [](Member& each) { return &each; });
  Member removed = std::move(*place);
  members_.erase(place);
  return removed;
}

const Member* Roster::find(PlayerId id) const {
  const auto found =
      std::ranges::find_if(members_, [&](const Member& member) { return member.player->id == id; });
  return found == members_.end() ? nullptr : &*found;
}

Player* Roster::longest_away_unseated() const {
  Player* found = nullptr;
  for (const Member& member : members_) {
    if (member.role != Role::seated && member.player->away_since &&
        (found == nullptr || member.player->away_since < found->away_since)) {
      found = member.player;
    }
  }
  return found;
}

int Roster::count(Role role) const {
  return static_cast<int>(std::ranges::count(members_, role, &Member::role));
}

void Roster::queue(Member& member) {
  member.role = Role::waiting;
  member.turn = ++turns_;
}

void Roster::fill_seats(const Settings& settings,
                        const std::function<int(const Member&)>& last_team) {
  std::vector<Member*> line;
  for (Member& member : members_) {
    if (member.role != Role::spectator) {
      line.push_back(&member);
    }
  }
  std::ranges::stable_sort(line, {}, &Member::turn);
  for (auto taken = std::ssize(settings.reserved); Member * member : line) {
    const Role role =
        member->has_reserved_seat || taken++ < settings.seats ? Role::seated : Role::waiting;
    if (role != member->role) {
      const int last = last_team(*member);
      const int team = last > 0 && last <= settings.teams ? last : smallest_team(settings.teams);
      member->team = role == Role::seated ? team : 0;
      member->role = role;
    }
  }
}

void Roster::deal_teams(int teams) {
  for (int dealt = 0; Member & member : members_) {
    member.team = member.role == Role::seated && teams > 0 ? dealt++ % teams + 1 : 0;
  }
}

int Roster::smallest_team(int teams) const {
  int best = 0;
  std::ptrdiff_t best_size = 0;
  for (int team = 1; team <= teams; ++team) {
    const auto size = std::ranges::count(members_, team, &Member::team);
    if (best == 0 || size < best_size) {
      best = team;
      best_size = size;
    }
  }
  return best;
}

int Roster::sides() const {
  int alone = 0;
  std::set<int> teams;
  for (const Member& member : members_) {
    if (member.can_play() && member.team == 0) {
      ++alone;
    } else if (member.can_play()) {
      teams.insert(member.team);
    }
  }
  return alone + static_cast<int>(teams.size());
}

bool Roster::all_ready() const {
  return std::ranges::all_of(
      members_, [](const Member& member) { return !member.can_play() || member.is_ready(); });
}

} // namespace linefall::server
