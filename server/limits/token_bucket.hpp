// A rate limit that allows a burst.
#pragma once

#include "engine/time.hpp"

#include <algorithm>

namespace linefall::server {

using Nanos = std::chrono::nanoseconds;

/// At most `count` at once, and as many again in each `period`.
struct Rate {
  std::int64_t count = 1;
  Millis period = 1s;
};

class TokenBucket {
public:
  bool has(const Rate& rate, Millis now, std::int64_t tokens = 1) const {
    return full_after(rate, now, tokens) - now <= rate.period;
  }

  /// False, with nothing taken, if the limit is reached.
  bool take(const Rate& rate, Millis now, std::int64_t tokens = 1) {
    const bool enough = has(rate, now, tokens);
    full_at_ = enough ? full_after(rate, now, tokens) : full_at_;
    return enough;
  }

  bool full(Millis now) const { return full_at_ <= now; }

private:
  Nanos full_after(const Rate& rate, Millis now, std::int64_t tokens) const {
    return std::max<Nanos>(full_at_, now) + Nanos{rate.period} / rate.count * tokens;
  }

  Nanos full_at_{};
};

} // namespace linefall::server
