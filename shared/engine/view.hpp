// A board as a person sees it. Screens draw this, whether it comes from a local Game or from a
// snapshot.
#pragma once

#include "engine/game.hpp"

namespace linefall {

struct BoardView {
  Phase phase = Phase::idle;
  Millis time{};
  Stack stack;
  std::optional<Placement> piece;
  std::optional<Millis> lock_at; ///< Set while the piece is grounded and its lock timer runs.
  RowSet clearing_rows = 0;      ///< During a clear: where the rows were that have left the stack.
  std::optional<Piece> hold;
  bool hold_used = false;
  FixedVector<Piece, max_previews> previews;
  PendingGarbage pending; ///< Without its holes, which stay hidden until the rows enter.
  Stats stats;

  friend bool operator==(const BoardView&, const BoardView&) = default;
};

BoardView view_of(const Game& game);

} // namespace linefall
