// How each entrant of a tournament stands, and their places.
#pragma once

#include "tournament/tournament.hpp"

namespace linefall::server::tournament {

struct Standing {
  // Series. A bye of a Swiss is a win.
  int wins = 0;
  int losses = 0;
  int buchholz = 0;           ///< The sum of the opponents' wins.
  int round_lead = 0;         ///< Rounds won less rounds lost.
  std::optional<int> playing; ///< The series that they are in now.
  bool had_bye = false;       ///< In a Swiss.
  bool done = false;          ///< They have no more to play.
};

/// One for each entrant.
std::vector<Standing> standings_of(const Tournament& tournament);

/// One for each entrant, from 1, or 0 if it is not known. In an elimination those who go out in the
/// same round share a place. A Swiss goes by wins and then Buchholz; a round robin by wins, then
/// wins against those with as many, then the lead in rounds. There the disqualified come last.
std::vector<int> places_of(const Tournament& tournament);

} // namespace linefall::server::tournament
