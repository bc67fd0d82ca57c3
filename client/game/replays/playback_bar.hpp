// The bar under a replay, for a pointer: step, run and pause, a track to drag, and the speed.
#pragma once

#include "game/replays/replay_player.hpp"
#include "game/ui/ui.hpp"

namespace linefall::game {

/// How much of the foot of the window the bar takes.
float playback_bar_height(const Ui& ui);

void draw_playback_bar(Ui& ui, ReplayPlayer& replay_player, Cues& cues);

} // namespace linefall::game
