// The ways on from the results: another go, another opponent, the replay, or back.
#pragma once

#include "game/state/context.hpp"
#include "game/ui/page.hpp"

namespace linefall::game {

/// Takes their room from the foot of the page's body.
void draw_results_buttons(Context& context, Ui& ui, Page& page);

} // namespace linefall::game
