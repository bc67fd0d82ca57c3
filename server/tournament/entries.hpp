// A tournament as a whole: creating it, who is in it, and starting, pausing and cancelling it.
// Each function that returns a refusal has changed nothing.
#pragma once

#include "limits/refusal.hpp"
#include "tournament/tournament.hpp"

namespace linefall::server::tournament {

/// `date` is the present, here and below.
Result<Tournament> create(pb::TournamentSpec spec, Millis date);

/// From when people can check in. Nothing if they always can.
std::optional<Millis> check_in_opens(const Tournament& tournament);

/// Also checks in, if that is open or the account is a bot's. Entering twice is no fault.
std::optional<Refusal> enter(Tournament& tournament, const Account& account, Millis date);
std::optional<Refusal> check_in(Tournament& tournament, const Account& account, Millis date);
/// After the start, they lose each series that they have left.
std::optional<Refusal> remove(Tournament& tournament, AccountId account, Exit exit);

/// These become seeds 1, 2 and so on.
std::optional<Refusal> seed(Tournament& tournament, const std::vector<AccountId>& top_seeds);
/// Call it after a change of the entrants' ratings.
void sort_by_seed(Tournament& tournament);

/// Has a Swiss take its number of rounds from the number of those who start.
std::optional<Refusal> fit_rounds(Tournament& tournament);
std::optional<Refusal> start(Tournament& tournament, Millis date);
/// At its set time. With too few entrants it stays open, and waits for the organiser instead.
void start_on_schedule(Tournament& tournament, Millis date);
std::optional<Refusal> set_paused(Tournament& tournament, bool paused);
std::optional<Refusal> cancel(Tournament& tournament);

} // namespace linefall::server::tournament
