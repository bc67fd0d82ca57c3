// A board with a slim column on each side, and other boards in the room that is left. Phones and
// the page that watches a room are laid out from this, at any size.
#pragma once

#include "game/play/layout.hpp"

namespace linefall::game {

/// The first board is as large as it can be while the others still have room. They may also use the
/// `spare` areas. `dropped` boards have left, and their room goes to the others but not to the
/// first.
std::vector<BoardLayout> lay_out_one_large(const Rect& area, int boards, int previews,
                                           const Scale& px, const std::vector<Rect>& spare = {},
                                           int dropped = 0);

/// All boards are of one size, in as many rows as make them largest.
std::vector<BoardLayout> lay_out_alike(const Rect& area, int boards, int previews, const Scale& px);

} // namespace linefall::game
