// A review's timeline: the height of the stack at each piece, the coach's grades, and the marks.
#pragma once

#include "coach/marks.hpp"
#include "game/ui/ui.hpp"

namespace linefall::game {

Colour colour_of(coach::Grade grade);
Colour colour_of(coach::Mark::Kind kind);

/// A widget. Left, right and the pointer move `piece`.
void draw_timeline(Ui& ui, const Rect& rect, const coach::Review& review,
                   std::span<const coach::Mark> marks, std::size_t& piece);

/// What the signs of the marks mean.
void draw_timeline_legend(Ui& ui, Rect line, bool with_spikes);

} // namespace linefall::game
