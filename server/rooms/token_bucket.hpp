// A rate limit that allows a burst.
#pragma once

#include "engine/time.hpp"

#include <algorithm>

namespace linefall::server {

class TokenBucket {
public:
  TokenBucket(int burst, Millis refill) : depth_{burst * refill}, refill_{refill} {}

  /// False if the limit is reached.
  bool take(Millis now) {
    const Millis full_at = std::max(full_at_, now) + refill_;
    if (full_at - now > depth_) {
      return false;
    }
    full_at_ = full_at;
    return true;
  }

private:
  Millis depth_;
  Millis refill_;
  Millis full_at_ = Millis::min();
};

} // namespace linefall::server
