// Finds a way to do a drill, so that only pieces that allow one are dealt, and for hints.
#pragma once

#include "practice/drill.hpp"
#include "practice/position.hpp"

namespace linefall::practice {

struct Deal {
  Position position;
  std::vector<ai::Move> solution;
};

/// Tries `seed` and those after it. It gives up, with a problem, after a bounded search.
Result<Deal> deal(const Drill& drill, Seed seed);

/// The rest of an attempt, from a board that deal() began. Nothing if no way was found.
std::optional<std::vector<ai::Move>> solve(const Drill& drill, const Attempt& attempt,
                                           const Position& position);

} // namespace linefall::practice
