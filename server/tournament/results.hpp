// What decides a tournament's series: its rounds, a no-show, and the organiser. `index` is that of
// a series, and a function that returns a refusal or false has changed nothing.
#pragma once

#include "limits/refusal.hpp"
#include "tournament/tournament.hpp"

namespace linefall::server::tournament {

/// False if the series has changed since the round began, so that the round does not count.
bool count_round(Tournament& tournament, const TournamentRound& round, std::int64_t match);

/// Those who are absent lose; of two in an elimination, the better seed goes on. A second no-show
/// in a row takes an entrant out of the tournament.
bool count_no_show(Tournament& tournament, int index, int step, std::array<bool, 2> absent);

// These four are refused if they would change who plays in a later series that has begun. A player
// of the series who has left the tournament comes back if the series is to be played on.

std::optional<Refusal> set_score(Tournament& tournament, int index, std::array<int, 2> wins);
std::optional<Refusal> award(Tournament& tournament, int index, AccountId winner);
/// From 0–0.
std::optional<Refusal> replay(Tournament& tournament, int index);
/// Takes back the result, or the round that decided it. The series goes on from there.
std::optional<Refusal> undo(Tournament& tournament, int index);

/// Has the overlay show it.
std::optional<Refusal> feature(Tournament& tournament, int index);

} // namespace linefall::server::tournament
