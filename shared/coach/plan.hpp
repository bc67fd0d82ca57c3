// A line of play, as it is shown on the board that it starts from.
#pragma once

#include "ai/value/position.hpp"

#include <span>

namespace linefall::coach {

/// Where a piece goes. Rows that clear before it is played may lie between its cells.
struct Outline {
  Piece piece = Piece::i;
  Cells cells{};

  friend bool operator==(const Outline&, const Outline&) = default;
};

/// With its cells sorted.
Outline outline_at(const Placement& placement);

struct PlannedMove {
  Outline outline;
  ai::Effect effect;
  Grid grid; ///< Afterwards.
};

std::vector<PlannedMove> plan_of(const ai::Situation& situation, std::span<const ai::Move> line);

/// Empty cells with a block somewhere over them.
int holes_in(const Grid& grid);

/// The holes that are not open from the side either, so that only a clear can reach them.
int sealed_holes_in(const Grid& grid);

} // namespace linefall::coach
