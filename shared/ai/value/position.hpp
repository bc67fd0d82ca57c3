// A board between two pieces, cut down to what the search needs, and the step to the next one.
#pragma once

#include "ai/situation.hpp"

namespace linefall::ai {

/// Bit y is row y.
using Column = std::uint64_t;

/// The blocks are kept both by rows and by columns, since each makes half the questions cheap.
struct Position {
  std::array<Column, field_width> columns{};
  Grid grid;
  int height = 0;

  /// The piece that can be played instead of the next: the held one, or with an empty hold the one
  /// in play. Either way, whichever of the two is not played is the reserve afterwards.
  std::optional<Piece> reserve;
  Streak streak; ///< Its run of back-to-backs stays 0 unless the rules have a surge.
  int pending = 0;

  /// Garbage that has entered during the search. Its holes are unknown, so its rows are solid.
  int solid_rows = 0;

  /// Rows at the bottom that a dig has still to clear.
  int rows_to_dig = 0;

  void set_grid(const Grid& from);
  std::uint64_t hash() const;
};

/// What the rules do at one lock.
struct Lock {
  const Rules& rules;
  int unripe = 0; ///< The newest pending rows, which cannot enter yet.
  int attack_percent = 100;
};

struct Effect {
  Clear clear;
  int attack = 0;
  int sent = 0;
  int entered = 0;
  int height = 0;          ///< Of the stack afterwards.
  bool topped_out = false; ///< By the lock itself; see blocks_spawn() for the next piece.
};

Position position_of(const Situation& situation);

/// The lock that comes when this many others have passed.
Lock lock_after(const Situation& situation, int locks);

/// Locks a piece. The reserve is the caller's to update.
Effect play(Position& position, const Move& move, const Lock& lock);

/// For a piece that is not known, whether any would be blocked.
inline bool blocks_spawn(const Position& position, std::optional<Piece> piece) {
  const auto blocks = [&](Piece next) { return !fits(position.grid, spawn_point(next)); };
  return position.height > well_height &&
         (piece ? blocks(*piece) : std::ranges::any_of(all_pieces, blocks));
}

} // namespace linefall::ai
