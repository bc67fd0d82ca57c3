// Who won. Places follow the board time of each top-out, so lag decides nothing.
#pragma once

#include "match/board.hpp"

#include <span>

namespace linefall {

struct Placing {
  int place = 0; ///< From 1; shared by a team, and by sides that topped out in one millisecond.
  bool won = false;
};

/// A board of a race, as it stands or as it ended.
struct Racer {
  Stats stats;
  Millis time{};
  bool gave_up = false;
};

/// How far a board has come in a race: the lines or rows that count for its goal, or its score.
std::int64_t race_progress(const Rules& rules, const Stats& stats);

/// The lines or rows that end a game that goes by time. 0 for any other game.
int race_goal(const Rules& rules);

/// Whether a board of a game that goes by time has reached its goal.
bool has_finished(const Rules& rules, const Stats& stats);

/// One for each racer. Those who have finished come first, by time, then the rest by their
/// progress, and last those who gave up.
std::vector<Placing> race_placings(const Rules& rules, std::span<const Racer> racers);

/// One for each board. A race is open until all its boards have ended. Sides that last until a time
/// limit are placed by their attack, and then by their lines.
///
/// Nothing while the match is open, which includes a last survivor whose own
/// clock has not yet passed the last top-out.
std::optional<std::vector<Placing>> placings_of(std::span<const Board> boards);

} // namespace linefall
