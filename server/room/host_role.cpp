#include "room/host_role.hpp"

namespace linefall::server {

HostRole::HostRole(const Roster& roster, Announcer& announcer, MayHost may_host,
                   const pb::Booking& booking)
    : roster_{roster}, announcer_{announcer}, may_host_{std::move(may_host)},
      owner_decided_{booking.has_founding()} {
  if (booking.has_owner()) {
    owner_ = identity_from(booking.owner());
  }
}

std::string_view HostRole::address() const {
  const Member* host = roster_.find(id_);
  return host != nullptr ? std::string_view{host->player->address} : std::string_view{};
}

void HostRole::entered(const Member& member) {
  const Player& player = *member.player;
  if (!may_host_(player) || player.kind == pb::CLIENT_KIND_VIEWER) {
    return;
  }
  if (!std::exchange(owner_decided_, true) && player.is_person()) {
    owner_ = player.identity();
  }
  if (id_ == PlayerId::nobody) {
    id_ = player.id;
  }
}

void HostRole::left(const Member& member) {
  if (is(member)) {
    id_ = PlayerId::nobody;
  }
}

bool HostRole::returned(const Member& member) {
  const Player& player = *member.player;
  const bool owns = player.is_person() && owner_ == player.identity() && may_host_(player);
  if (owns && !is(member)) {
    appoint(member);
  }
  return owns;
}

void HostRole::restore(const Member& member) {
  const Member* host = roster_.find(id_);
  if (may_host_(*member.player) && (host == nullptr || owner_ != host->player->identity())) {
    id_ = member.player->id;
  }
}

void HostRole::identity_changed(const Identity& from, const Identity& to) {
  if (owner_ == from) {
    owner_ = to;
  }
}

void HostRole::reconsider() {
  const Member* host = roster_.find(id_);
  if (host != nullptr && !may_host_(*host->player)) {
    host = nullptr;
    id_ = PlayerId::nobody;
    announcer_.state_changed();
  }
  if (host != nullptr && host->player->is_person()) {
    return;
  }
  const Member* next = best_candidate();
  if (next != nullptr &&
      (host == nullptr || (next->player->is_person() && next->role != Role::spectator))) {
    appoint(*next);
  }
}

void HostRole::pass_to(const Member& member) {
  if (const Member* host = roster_.find(id_);
      host != nullptr && owner_ == host->player->identity()) {
    owner_ = member.player->identity();
  }
  appoint(member);
}

void HostRole::take_from_idle_host() {
  if (const Member* next = best_candidate(); next != nullptr && next->player->is_person()) {
    appoint(*next);
  }
}

/// People come before bots, those who are connected before those who are away, the muted
/// last of those, and the seated before those who wait or watch. Of equals it is the one who has
/// been here longest.
const Member* HostRole::best_candidate() const {
  const auto rank = [](const Member& member) {
    return std::tuple{!member.player->is_person(), member.player->away_since.has_value(),
                      member.muted, member.role};
  };
  const Member* best = nullptr;
  for (const Member& member : roster_) {
    const bool eligible = member.player->kind != pb::CLIENT_KIND_VIEWER && !member.server_run &&
                          !is(member) && may_host_(*member.player);
    if (eligible && (best == nullptr || rank(member) < rank(*best))) {
      best = &member;
    }
  }
  return best;
}

void HostRole::appoint(const Member& member) {
  id_ = member.player->id;
  announcer_.state_changed();
  announcer_.announce_sparingly(sentence("new_host", member.player->name));
}

} // namespace linefall::server
