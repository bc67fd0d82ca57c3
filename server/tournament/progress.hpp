// Works out all that follows from a tournament's results: who plays whom now, the byes and
// walkovers, the next round of a Swiss, and the end.
#pragma once

#include "tournament/tournament.hpp"

namespace linefall::server::tournament {

/// Call it after any change to a tournament that has started. False if it had to clear a series
/// that has begun, because its players are no longer the same.
bool advance(Tournament& tournament);

/// It has a round or a result that did not follow by itself.
bool has_begun(const Series& series);
/// Back to 0–0, with no rounds and no result.
void restart(Tournament& tournament, Series& series);

/// How many series an entrant may lose in an elimination before they are out.
int lives_in(const Tournament& tournament);

} // namespace linefall::server::tournament
