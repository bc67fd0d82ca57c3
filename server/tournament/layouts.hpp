// The series of the formats whose pairings are known from the start.
#pragma once

#include "tournament/tournament.hpp"

namespace linefall::server::tournament {

/// Two entrants, the second of whom may be `nobody`.
using Pairing = std::array<int, 2>;

/// Seed 1 meets the last, and the top seeds have the byes.
std::vector<Series> single_elimination(int entrants);
/// Its last series is the second grand final, which is a bye unless the unbeaten player has lost.
std::vector<Series> double_elimination(int entrants);
std::vector<Series> round_robin(int entrants);

/// How many rounds it takes for everyone to meet everyone.
int rounds_to_meet_all(int entrants);
/// One of those rounds, from 0. In the first, seed 1 meets the last or has the bye.
std::vector<Pairing> round_robin_round(int entrants, int round);

Series group_series(int round, const Pairing& pairing);

} // namespace linefall::server::tournament
