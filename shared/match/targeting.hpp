// Whom a board attacks when it has several opponents.
#pragma once

#include "match/board.hpp"

#include <span>

namespace linefall {

/// The living opponent that suits the attacker's strategy best, drawn at random among equals.
std::optional<BoardId> choose_target(std::span<const Board> boards, BoardId attacker, Draws& draws);

} // namespace linefall
