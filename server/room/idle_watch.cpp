#include "room/idle_watch.hpp"

namespace linefall::server {

bool IdleWatch::update(const Roster& roster, Millis now) {
  int willing = 0;
  bool someone_waits = false;
  for (const Member& member : roster) {
    if (member.role == Role::waiting || (member.can_play() && member.is_ready())) {
      ++willing;
      someone_waits = someone_waits || !member.server_run;
    }
  }
  const bool blocked = willing >= 2 && someone_waits;
  blocked_since_ = blocked ? std::optional{blocked_since_.value_or(now)} : std::nullopt;
  return blocked;
}

Millis IdleWatch::idle_time(const Member& member, Millis now) const {
  return now - std::max(member.active_at, blocked_since_.value_or(now));
}

} // namespace linefall::server
