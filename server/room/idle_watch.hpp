// Finds who keeps a room from its next round by doing nothing, while others want to play.
#pragma once

#include "room/roster.hpp"

namespace linefall::server {

/// How long others wait for a seated player, or for a host, who does nothing.
inline constexpr Millis idle_player_limit = 30s;
inline constexpr Millis idle_host_limit = 120s;

/// The same for a host who has put the room on hold.
inline constexpr Millis idle_hold_limit = 15min;

class IdleWatch {
public:
  /// Call it while the room waits. True if two or more want to play, and so are being held up.
  bool update(const Roster& roster, Millis now);

  /// Everyone gets their full time again.
  void reset() { blocked_since_.reset(); }

  /// How long the member has done nothing while others were held up.
  Millis idle_time(const Member& member, Millis now) const;

private:
  std::optional<Millis> blocked_since_;
};

} // namespace linefall::server
