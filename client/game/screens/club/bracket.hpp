// A tournament's series, round by round, and its table of entrants.
#pragma once

#include "game/screens/club/rows.hpp"

namespace linefall::game {

/// `own` is the player's name, which stands out. These two return what was chosen, or null.
const pb::TournamentSeries* draw_rounds(Ui& ui, List& list, const pb::Tournament& tournament,
                                        const std::string& own);
const pb::TournamentEntrant* draw_entrants(Ui& ui, List& list, const pb::Tournament& tournament,
                                           const std::string& own);

/// Both of its players, one above the other, with their wins.
void draw_series_sides(Ui& ui, Rect inside, const pb::TournamentSeries& series,
                       const std::string& own);

} // namespace linefall::game
