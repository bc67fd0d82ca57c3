// The places in a race that is under way.
#pragma once

#include "game/play/scene.hpp"

namespace linefall::game {

/// Gives each board of a race the place that it would have if the race ended now.
void place_racers(Scene& scene);

/// The time of a board that has finished, or else what it has to go, or its score.
std::string race_standing(const Rules& rules, const BoardView& view);

} // namespace linefall::game
