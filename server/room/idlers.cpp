#include "room/idlers.hpp"

namespace linefall::server {
namespace {

bool host_is_idle(Room& room, Millis limit) {
  const Member* host = room.roster().find(room.host().id());
  return host == nullptr || room.idle_watch().idle_time(*host, room.services().now) >= limit;
}

void unseat_idle_players(Room& room) {
  for (Member& member : room.roster()) {
    if (member.can_play() && !member.is_ready() &&
        room.idle_watch().idle_time(member, room.services().now) >= idle_player_limit) {
      room.announcer().announce(sentence("player_idle", member.player->name));
      room.unseat(member);
      if (room.roster().count(Role::waiting) > 0) {
        room.idle_watch().reset();
      }
    }
  }
}

} // namespace

void deal_with_idlers(Room& room) {
  if (!room.cycle().waiting() || room.settings().solo() || !room.policy().unseats_idlers() ||
      !room.idle_watch().update(room.roster(), room.services().now)) {
    return;
  }
  if (room.cycle().on_hold()) {
    if (host_is_idle(room, idle_hold_limit)) {
      room.idle_watch().reset();
      room.cycle().set_on_hold(false);
      room.announcer().announce(sentence("idle_host_off_hold"));
    }
  } else if (room.settings().auto_start != AutoStart::off) {
    unseat_idle_players(room);
  } else if (host_is_idle(room, idle_host_limit)) {
    room.idle_watch().reset();
    room.settings().auto_start = AutoStart::when_ready;
    room.announcer().state_changed();
    room.announcer().announce(sentence("idle_host_auto_start"));
    room.host().take_from_idle_host();
  }
}

} // namespace linefall::server
