#include "room/moderation_requests.hpp"

namespace linefall::server {
namespace {

struct Target {
  std::string name;
  Subject subject;
  Member* member = nullptr; ///< Null if they are not in the room.
};

/// A person may be in the room on several devices. This is the first of them.
Member* member_who_is(Room& room, const Subject& person) {
  for (Member& member : room.roster()) {
    if (subject_of(*member.player).is_same_person(person)) {
      return &member;
    }
  }
  return nullptr;
}

/// Someone who has left with that id may be back with another.
std::optional<Target> find_target(Room& room, PlayerId id) {
  if (Member* member = room.roster().find(id)) {
    return Target{member->player->name, subject_of(*member->player), member};
  }
  const Departure* departure = room.departures().find(id, room.services().now);
  if (departure == nullptr) {
    return std::nullopt;
  }
  if (Member* member = member_who_is(room, departure->subject)) {
    return Target{member->player->name, subject_of(*member->player), member};
  }
  return Target{departure->name, departure->subject};
}

bool is_owner(const Room& room, const Subject& subject) {
  return room.host().owner() == (subject.account ? Identity{.account = subject.account}
                                                 : Identity{.guest_key = subject.guest_key});
}

bool is_stand_in(const Room& room, const Member& host) {
  return room.host().owner() && !is_owner(room, subject_of(*host.player));
}

/// A name that two guests at one address have both chosen does not tell them apart.
void add_sanction(Room& room, const Member& host, Penalty penalty, Subject subject) {
  for (const Member& member : room.roster()) {
    const Subject other = subject_of(*member.player);
    if (!other.is_same_person(subject) && other.address == subject.address &&
        other.guest_name == subject.guest_name) {
      subject.guest_name.clear();
    }
  }
  room.moderation().add(penalty, subject, host.player->address,
                        is_stand_in(room, host) ? GivenBy::stand_in : GivenBy::owner);
}

Refusal owner_is_exempt() {
  return forbidden(sentence("owner_exempt"));
}

} // namespace

Refusal not_in_room(std::uint32_t player_id) {
  return wrong_state(sentence("player_not_here", player_id));
}

std::optional<Refusal> kick(Room& room, const Member& host, const pb::Kick& request) {
  const auto target = find_target(room, PlayerId{request.player_id()});
  if (!target || (target->member == nullptr && !request.ban())) {
    return not_in_room(request.player_id());
  }
  if (target->member == &host ||
      (request.ban() && target->subject.is_same_person(subject_of(*host.player)))) {
    return invalid(sentence("host_kicks_self"));
  }
  if (target->member != nullptr && target->member->server_run) {
    room.leave(*target->member->player);
    return std::nullopt;
  }
  if (request.ban()) {
    if (is_owner(room, target->subject)) {
      return owner_is_exempt();
    }
    add_sanction(room, host, Penalty::ban, target->subject);
    room.announcer().state_changed();
    while (const Member* device = member_who_is(room, target->subject)) {
      room.put_out(*device->player, sentence("banned_and_removed"));
    }
  } else {
    room.put_out(*target->member->player, sentence("kicked_from_room"));
  }
  room.announcer().announce(request.ban() ? sentence("player_banned", target->name)
                                          : sentence("player_kicked", target->name));
  return std::nullopt;
}

std::optional<Refusal> mute(Room& room, const Member& host, const pb::Mute& request) {
  const auto target = find_target(room, PlayerId{request.player_id()});
  if (!target) {
    return not_in_room(request.player_id());
  }
  if (target->member == &host && is_stand_in(room, host)) {
    return forbidden(sentence("owner_mutes_self"));
  }
  if (!request.muted()) {
    room.moderation().unmute(target->subject);
  } else if (target->member != &host && is_owner(room, target->subject)) {
    return owner_is_exempt();
  } else {
    add_sanction(room, host, Penalty::mute, target->subject);
  }
  // Others who are here already are known to be other people, so a new mute leaves them alone.
  for (Member& member : room.roster()) {
    const Subject subject = subject_of(*member.player);
    member.muted = subject.is_same_person(target->subject)
                       ? request.muted()
                       : member.muted && room.moderation().applies(Penalty::mute, subject,
                                                                   host.player->address);
  }
  room.announcer().state_changed();
  return std::nullopt;
}

} // namespace linefall::server
