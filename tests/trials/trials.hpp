// Experiments that show whether the coach is right: for tests, and at length for the benchmark.
#pragma once

#include "coach/review.hpp"
#include "practice/board.hpp"

namespace linefall::test {

struct BotGame {
  Mode mode = Mode::versus;
  ai::AutoPlayer player;
  /// It plays in modes with attacks. Without one, the opponent is a copy of `player`.
  std::optional<ai::AutoPlayer> opponent;
  int seed = 1;
  int pieces = 100; ///< The game is cut off when the first board has played this many.
  /// This piece goes where it seals in the most empty cells.
  std::optional<int> blunder_at;
};

/// Each bot plays at its own pace.
Replay replay_of(const BotGame& game);

/// Of the first board, and done.
coach::Review review_of(const Replay& replay, std::int64_t nodes = coach::usual_nodes);

/// Presses the keys for a move, with any hold, and waits for the next piece. Returns what locked.
ai::Move play_move(practice::Board& board, const ai::Move& move);

/// Plays `move` at that piece, and lets the expert go on for 25 with the same pieces and garbage.
/// The result is in rows, by the game's own counts and not by the coach's valuation: attack or
/// score, less the mean height of the stack, and less 20 for a top-out.
double outcome_of(const coach::History& history, std::size_t piece, const ai::Move& move);

} // namespace linefall::test
