// Where the boards of a crowd go: half on each side of the middle, as large as they can all be.
#pragma once

#include "game/play/layout.hpp"

namespace linefall::game {

/// They fill `area` beside `middle`, and no cell is larger than `largest_cell`.
std::vector<BoardLayout> lay_out_crowd(const Rect& area, const Rect& middle, int boards,
                                       float largest_cell, const Scale& px);

} // namespace linefall::game
