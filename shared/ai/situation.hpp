// The question that an auto-player answers, with only what a person at the board could see or
// remember, and its answer.
#pragma once

#include "ai/bag.hpp"
#include "ai/moves/generator.hpp"
#include "ai/value/worth.hpp"

#include <vector>

namespace linefall::ai {

enum class Goal : std::uint8_t { attack, score, lines, dig, survive };

/// How much garbage to expect: none, a duel's, or more than that.
enum class Threat : std::uint8_t { none, usual, heavy };

/// The opponent whom our attacks go to.
struct Rival {
  int height = 0; ///< Of its stack under the spawn, which is where a top-out comes.
  int pending = 0;
  Grid grid;

  friend bool operator==(const Rival&, const Rival&) = default;
};

Rival rival_of(const Grid& grid, int pending);

/// Pending rows. Their holes are hidden.
struct Incoming {
  int rows = 0;
  int ripe_after = 0; ///< Locks that pass before they can enter; 0 is the coming lock.

  friend bool operator==(const Incoming&, const Incoming&) = default;
};

struct Situation {
  Grid grid;
  std::vector<Piece> queue;       ///< The piece in play, then the previews.
  std::optional<Placement> place; ///< Where the piece in play is, unless it has only just spawned.
  std::optional<Piece> hold;
  bool hold_exists = true;
  bool hold_used = false;
  std::optional<Bag> bag; ///< After the last preview. None if pieces are drawn independently.
  Streak streak;
  Rules rules; ///< For what a clear is worth, and how garbage enters. The defaults are of versus.
  Movement movement;

  Goal goal = Goal::attack;
  int rows_to_go = 0;              ///< Lines, or the garbage rows of a dig that have come up.
  std::optional<int> pieces_to_go; ///< Until time runs out.

  Threat threat = Threat::none;
  std::vector<Incoming> incoming; ///< Oldest first.
  int attack_percent = 100;
  std::optional<Rival> rival;

  int budget_percent = 100; ///< Of the move's, which several questions may share.
  /// A move that was made here, which the advice is to compare with the best.
  std::optional<Move> played;
};

/// By whether it has a rival or pending rows, and by how much attacks have grown.
Threat threat_in(const Situation& situation);

/// What a bot that speaks the standard protocol is not told.
struct Blindness {
  bool rules = false; ///< It takes them to pay for T-spins and quads, with no half turn.
  bool garbage = false;
  bool opponent = false;

  friend bool operator==(const Blindness&, const Blindness&) = default;
};

Situation blinded(Situation situation, const Blindness& blindness);

struct Advice {
  /// Best first. A move of another piece than the one in play needs a hold.
  std::vector<Move> moves;

  /// The best move, and those that were planned to follow it.
  std::vector<Move> line;

  Worth worth = 0; ///< Of `line`.
  /// For a question with a played move: the best line that starts with it, and its worth. The two
  /// lines have then had the same search.
  std::vector<Move> played_line;
  Worth played_worth = 0;
  std::int64_t nodes = 0; ///< Positions that were valued.
};

} // namespace linefall::ai
