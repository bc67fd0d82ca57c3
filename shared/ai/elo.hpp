// How much stronger one player is than another, from their games.
#pragma once

namespace linefall::ai {

/// The difference in rating, with its 95% confidence interval (Wilson's).
struct Elo {
  double estimate = 0;
  double low = 0;
  double high = 0;
};

/// A clean sweep has no finite rating, so it counts as if one more game had been drawn.
Elo elo_of(int wins, int losses, int draws);

} // namespace linefall::ai
