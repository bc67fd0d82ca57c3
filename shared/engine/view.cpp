#include "engine/view.hpp"

namespace linefall {

BoardView view_of(const Game& game) {
  const GameState& state = game.state();
  BoardView view{.phase = game.phase(),
                 .time = state.time,
                 .stack = state.stack,
                 .clearing_rows = state.clearing ? state.clearing->rows : 0,
                 .hold = state.hold,
                 .hold_used = state.hold_used,
                 .stats = state.stats};
  if (state.falling) {
    view.piece = state.falling->placement;
    if (!fits(state.stack.grid(), moved(*view.piece, one_down))) {
      view.lock_at = state.falling->lock_at;
    }
  }
  for (const Piece piece : state.queue) {
    if (static_cast<int>(view.previews.size()) < game.rules().previews) {
      view.previews.push_back(piece);
    }
  }
  for (const Garbage& garbage : state.pending) {
    view.pending.push_back({.rows = garbage.rows, .ripe_at = garbage.ripe_at});
  }
  return view;
}

} // namespace linefall
