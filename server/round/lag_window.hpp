// How far a predicting board may trail its room's clock.
#pragma once

#include "wire/protocol.hpp"

namespace linefall::server {

/// A longer round trip counts as this, so that faking one gains little.
inline constexpr Millis max_usual_lag = 500ms;

/// Beyond the usual lag: what is free, and what is the most.
inline constexpr Millis free_lag = idle_flush_interval + 100ms;
inline constexpr Millis max_extra_lag = 1s;

/// Each growth of lag past the free part is paid for from this.
inline constexpr Millis lag_quota = 3s;
inline constexpr Millis time_per_millisecond_of_quota = 20ms;

class LagWindow {
public:
  /// Charges any growth of lag, and returns the earliest time at which the board may stand.
  Millis floor(Millis room_time, Millis board_time, Millis round_trip);

  /// The board was last seen beyond the free part.
  bool strained() const { return paid_lag_ > 0ms; }

private:
  Millis quota_ = lag_quota;
  Millis paid_lag_{};
  Millis refilled_at_{};
};

} // namespace linefall::server
