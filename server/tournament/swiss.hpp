// Pairs a round of a Swiss. No pairing repeats, and nobody has two byes.
#pragma once

#include "tournament/layouts.hpp"

namespace linefall::server::tournament {

/// Enough to leave one entrant unbeaten.
int usual_swiss_rounds(int entrants);

/// For the round after those that the tournament has, which must all be over.
std::vector<Pairing> next_swiss_round(const Tournament& tournament);

} // namespace linefall::server::tournament
