// Who won. Places follow the board time of each top-out, so lag decides nothing.
#pragma once

#include "match/board.hpp"

#include <span>

namespace linefall {

struct Placing {
  int place = 0; ///< From 1; shared by a team, and by sides that topped out in one millisecond.
  bool won = false;
};

/// One for each board. Nothing while the match is open, which includes a last survivor whose own
/// clock has not yet passed the last top-out.
std::optional<std::vector<Placing>> placings_of(std::span<const Board> boards);

} // namespace linefall
