// The bar under a replay, for a pointer: step, run and pause, a track to drag, and the speed.
#pragma once

#include "game/replays/projector.hpp"
#include "game/ui/ui.hpp"

namespace linefall::game {

/// How much of the foot of the window the bar takes.
float transport_height(const Ui& ui);

void draw_transport(Ui& ui, Projector& projector, Cues& cues);

} // namespace linefall::game
