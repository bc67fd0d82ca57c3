// The coach's verdict on one move.
#pragma once

#include "ai/players.hpp"

#include <string>

namespace linefall::coach {

/// The positions that the coach values for one move, unless it is told otherwise.
inline constexpr std::int64_t usual_nodes = 30'000;

/// The coach is the expert, with a fixed budget, so that a review is repeatable.
ai::AutoPlayer coach_with(std::int64_t nodes);

enum class Grade : std::uint8_t { best, good, inaccuracy, mistake, blunder };

std::string_view name_of(Grade grade);

struct Judgement {
  std::vector<ai::Move> line; ///< The coach's move, and those that it would follow it with.
  /// What the move gave away. 0 is nothing, and 1 a clear mistake, under any rules.
  double loss = 0;
  Grade grade = Grade::best;
  std::string reason;
  bool missed_spin = false;
  bool new_hole = false;
};

/// `advice` answers `situation`, which has a played move.
Judgement judge(const ai::Situation& situation, const ai::Advice& advice);

} // namespace linefall::coach
