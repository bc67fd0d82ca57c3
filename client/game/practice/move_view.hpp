// One piece of a review: the player's move beside the coach's, and the verdict in words.
#pragma once

#include "coach/marks.hpp"
#include "game/render/well.hpp"
#include "game/ui/ui.hpp"

namespace linefall::game {

/// Two wells, under the pieces that the player had.
void draw_moves(Ui& ui, Rect area, const coach::Review& review, std::size_t piece,
                const Look& look);

/// The grade, the marks, the reason, and any finesse fault.
void draw_verdict(Ui& ui, const Rect& rect, const coach::Review& review,
                  std::span<const coach::Mark> marks, std::size_t piece);

} // namespace linefall::game
