// Every round of a series that has ended, as rows that open their replays.
#pragma once

#include "game/state/context.hpp"
#include "game/ui/page.hpp"

namespace linefall::game {

/// The figures of each row are in the order of the series' card, which has `first` on the left.
void draw_series_table(Context& context, Ui& ui, List& list, PlayerId first);

} // namespace linefall::game
