#include "room/host_role.hpp"

namespace linefall::server {

void HostRole::entered(const Member& member) {
  if (exists_ && id_ == PlayerId::nobody && member.player->kind != pb::CLIENT_KIND_VIEWER) {
    id_ = member.player->id;
  }
}

void HostRole::left(const Member& member) {
  if (is(member)) {
    id_ = PlayerId::nobody;
  }
}

void HostRole::reconsider() {
  const Member* host = roster_.find(id_);
  if (!exists_ || (host != nullptr && host->player->is_person())) {
    return;
  }
  if (const Member* next = host == nullptr ? successor() : first_person_to_play()) {
    pass_to(*next);
  }
}

void HostRole::pass_to(const Member& member) {
  id_ = member.player->id;
  announcer_.state_changed();
  announcer_.announce(member.player->name + " is now the host");
}

void HostRole::take_from_idle_host() {
  if (const Member* next = successor(); next != nullptr && next->player->is_person()) {
    pass_to(*next);
  }
}

const Member* HostRole::first_person_to_play() const {
  const auto found = std::ranges::find_if(roster_, [](const Member& member) {
    return member.player->is_person() && member.role != Role::spectator;
  });
  return found == roster_.end() ? nullptr : &*found;
}

const Member* HostRole::successor() const {
  for (const pb::ClientKind kind : {pb::CLIENT_KIND_PERSON, pb::CLIENT_KIND_BOT}) {
    for (const Member& member : roster_) {
      if (member.player->kind == kind && !member.server_run && !is(member)) {
        return &member;
      }
    }
  }
  return nullptr;
}

} // namespace linefall::server
