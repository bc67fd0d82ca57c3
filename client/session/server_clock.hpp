// The server's time as it arrives here, which is the true time less the quickest recent trip down.
// A board that runs on this clock is never ahead of its room, however the two machines drift.
#pragma once

#include "engine/fixed_vector.hpp"
#include "engine/time.hpp"

#include <optional>

namespace linefall::client {

class ServerClock {
public:
  /// A message that the server stamped `server_time` arrived at `now`.
  void observe(Millis server_time, Millis now);

  /// Moves towards the best estimate, at most 5% faster or slower than real time.
  void glide(Millis now);

  /// Takes the best estimate at once, for when no game is running on this clock.
  void jump();

  Millis at(Millis now) const { return now + offset_; }

private:
  Millis best_offset() const;

  FixedVector<Millis, 6> samples_;
  Millis offset_{};
  std::optional<Millis> glided_at_;
};

} // namespace linefall::client
