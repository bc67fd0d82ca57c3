// The classic auto-player: it tries every turn and column of the piece in play, and keeps the one
// that leaves the best stack by Yiyuan Lee's four weights. It uses no hold, previews or kicks.
#pragma once

#include "engine/grid.hpp"

namespace linefall::ai {

struct Features {
  int summed_height = 0;
  int lines = 0;
  int holes = 0;
  int bumpiness = 0;

  friend bool operator==(const Features&, const Features&) = default;
};

/// `grid` has the piece placed and its full rows still in, which is how the weights were tuned.
Features features_of(const Grid& grid);

/// In thousandths, so that every platform chooses alike.
constexpr int classic_score(const Features& features) {
  return -510 * features.summed_height + 761 * features.lines - 357 * features.holes -
         184 * features.bumpiness;
}

/// Where to steer `piece` before the hard drop: reachable by turning in place, then shifting.
/// `whim` picks among choices that score the same.
Placement classic_choice(const Grid& grid, const Placement& piece, std::uint32_t whim = 0);

} // namespace linefall::ai
