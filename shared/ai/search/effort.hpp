// How much an auto-player may think about one move.
#pragma once

#include "ai/style.hpp"
#include "ai/value/worth.hpp"
#include "engine/rules.hpp"

namespace linefall::ai {

using Micros = std::chrono::microseconds;

/// A limit on time needs a clock, which the caller brings: the CPU time of the calling thread.
struct TimeLimit {
  Micros allowed{};
  Micros (*clock)() = nullptr;

  friend bool operator==(const TimeLimit&, const TimeLimit&) = default;
};

/// A search ends at whichever limit comes first. Without `time` it is repeatable.
struct Budget {
  std::int64_t nodes = 0;
  std::optional<TimeLimit> time;

  /// More nodes than any processor values in that time.
  static Budget of(const TimeLimit& time) { return {30 * time.allowed.count(), time}; }

  Budget share(int percent) const {
    Budget part{nodes * percent / 100, time};
    if (part.time) {
      part.time->allowed = time->allowed * percent / 100;
    }
    return part;
  }

  friend bool operator==(const Budget&, const Budget&) = default;
};

/// How hard and how well to think.
struct Effort {
  Budget budget;
  int previews = max_previews; ///< It looks at no more than these.

  int guesses = 0;       ///< Orders of the unseen pieces to try,
  int guessed_plies = 0; ///< and how far into each.

  /// Each first move's score is off by up to this much, by the throw of `seed`.
  Worth whim = 0;
  std::uint64_t seed = 0;
  Style style = Style::strongest;
};

} // namespace linefall::ai
