// Those who have left a room lately. The host can still mute or ban them, and leaving and joining
// again does not renew their chat allowance.
#pragma once

#include "room/moderation.hpp"
#include "room/roster.hpp"

namespace linefall::server {

inline constexpr Millis departure_memory = 10min;

struct Departure {
  PlayerId id{};
  std::string name;
  Subject subject;
  Millis at{};
  bool has_spoken = false;
  bool worth_listing = false;        ///< The host may be looking for them.
  std::optional<ChatAllowance> chat; ///< Until a newcomer inherits it.
};

class Departures {
public:
  void add(const Member& member, Millis now);

  /// Gives the member the allowance that they left with. Failing that they get one that someone at
  /// their address left used, since that may have been them as another guest.
  void arrived(Member& member, Millis now);

  const Departure* find(PlayerId id, Millis now) const;

  /// The few latest who have not come back, the latest first.
  std::vector<const Departure*> latest(Millis now) const;

private:
  std::vector<Departure> departures_; // The oldest first.
};

} // namespace linefall::server
