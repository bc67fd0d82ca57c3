// Where the boards of a crowd go, as large as they can all be.
#pragma once

#include "game/play/layout.hpp"

namespace linefall::game {

/// Half go on each side, near the middle, and no cell is larger than `largest_cell`. `left` may be
/// less tall than `right`.
std::vector<BoardLayout> lay_out_crowd(const Rect& left, const Rect& right, int boards,
                                       float largest_cell, const Scale& px);

/// The same, shared among any areas. Empty if they do not fit.
std::vector<BoardLayout> lay_out_crowd_in(const std::vector<Rect>& areas, int boards,
                                          float largest_cell, const Scale& px);

} // namespace linefall::game
