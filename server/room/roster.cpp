#include "room/roster.hpp"

#include "wire/fields.hpp"

#include <cmath>
#include <set>

namespace linefall::server {
namespace {

constexpr int max_listed_spectators = 100;

} // namespace

void describe_member(const Member& member, pb::Member& out) {
  out.set_player_id(to_wire(member.player->id));
  out.set_name(member.player->name);
  out.set_role(enum_to_wire<pb::Role>(member.role));
  out.set_ready(member.role != Role::spectator && member.is_ready());
  out.set_bot(member.player->is_bot());
  out.set_away(member.player->away_since.has_value());
  out.set_auto_mode(member.auto_mode);
  out.set_muted(member.muted);
  out.set_team(member.team);
  out.set_wins(member.wins);
  const std::optional<Account>& account = member.player->account;
  out.set_claimed(account.has_value());
  if (account && account->rating.games > 0) {
    out.set_rating(static_cast<int>(std::lround(account->rating.value)));
  }
  if (member.handicap.ByteSizeLong() > 0) {
    *out.mutable_handicap() = member.handicap;
  }
}

Member& Roster::add(Member member) {
  return members_.emplace_back(std::move(member));
}

void Roster::remove(const Member& member) {
  if (member.player->id == host_) {
    host_ = PlayerId::nobody;
  }
  members_.remove_if([&](const Member& each) { return &each == &member; });
}

Member* Roster::find(PlayerId id) {
  const auto found =
      std::ranges::find_if(members_, [&](const Member& member) { return member.player->id == id; });
  return found == members_.end() ? nullptr : &*found;
}

int Roster::count(Role role) const {
  return static_cast<int>(std::ranges::count(members_, role, &Member::role));
}

void Roster::queue(Member& member) {
  member.role = Role::waiting;
  member.turn = ++turns_;
}

void Roster::fill_seats(const Settings& settings) {
  std::vector<Member*> line;
  for (Member& member : members_) {
    if (member.role != Role::spectator) {
      line.push_back(&member);
    }
  }
  std::ranges::sort(line, {}, &Member::turn);
  for (int place = 0; Member * member : line) {
    const Role role = place++ < settings.seats ? Role::seated : Role::waiting;
    if (role != member->role) {
      member->team = role == Role::seated ? smallest_team(settings.teams) : 0;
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

const Member* Roster::first_person_to_play() const {
  const auto found = std::ranges::find_if(members_, [](const Member& member) {
    return member.player->kind == pb::CLIENT_KIND_PERSON && member.role != Role::spectator;
  });
  return found == members_.end() ? nullptr : &*found;
}

const Member* Roster::next_host(PlayerId except) const {
  for (const pb::ClientKind kind : {pb::CLIENT_KIND_PERSON, pb::CLIENT_KIND_BOT}) {
    for (const Member& member : members_) {
      if (member.player->kind == kind && !member.server_run && member.player->id != except) {
        return &member;
      }
    }
  }
  return nullptr;
}

void Roster::describe(pb::RoomState& state) const {
  state.set_host_id(to_wire(host_));
  int spectators = 0;
  for (const Member& member : members_) {
    spectators += member.role == Role::seated ? 0 : 1;
    if (member.role != Role::spectator || spectators <= max_listed_spectators ||
        member.player->id == host_) {
      describe_member(member, *state.add_members());
    }
  }
  state.set_spectators(spectators);
}

} // namespace linefall::server
