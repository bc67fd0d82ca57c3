// The numbers that matter in each mode.
#pragma once

#include "game/play/scene.hpp"

namespace linefall::game {

/// The most important comes first, and a small panel shows only the first three.
std::vector<SceneFigure> figures_for(const Rules& rules, const BoardView& view);

/// With the run of back-to-backs as its tag.
SceneFigure combo_figure(const Rules& rules, const Stats& stats);

/// Such as "1.52".
std::string pieces_a_second(const BoardView& view);

} // namespace linefall::game
