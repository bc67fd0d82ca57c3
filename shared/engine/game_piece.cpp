// A Game's piece in play: spawning, holding, moving, and what each move does to the lock timer.
#include "engine/game.hpp"

#include <utility>

namespace linefall {

bool Game::can_move(Cell offset) const {
  return state_.falling && fits(state_.stack.grid(), moved(state_.falling->placement, offset));
}

void Game::spawn_next(EventSink sink) {
  raise_dig_rows(sink);
  if (!state_.queue.empty()) {
    const Piece piece = state_.queue[0];
    state_.queue.erase(state_.queue.begin());
    spawn(piece, sink);
  }
}

void Game::spawn(Piece piece, EventSink sink) {
  if (const auto placement = spawned(state_.stack.grid(), piece)) {
    enter(*placement, sink);
  } else {
    end(Ending::blocked_spawn, sink);
  }
}

void Game::enter(const Placement& placement, EventSink sink) {
  state_.falling = Falling{.placement = placement,
                           .fall_from = state_.time,
                           .lowest_row = lowest_row_of(placement),
                           .lowest_row_at = state_.time};
  if (rules_.lock_delay && !can_move(one_down)) {
    state_.falling->lock_at = state_.time + *rules_.lock_delay;
  }
  cut_auto_shift();
  if (state_.handling.soft_drop_guard) {
    state_.soft_dropping = false;
  }
  emit(Spawned{placement}, sink);
}

void Game::hold(EventSink sink) {
  if (!rules_.hold || state_.hold_used) {
    return;
  }
  const Piece outgoing = state_.falling->placement.piece;
  const std::optional<Piece> incoming = std::exchange(state_.hold, outgoing);
  state_.falling.reset();
  state_.hold_used = true;
  emit(Held{outgoing}, sink);
  if (incoming) {
    spawn(*incoming, sink);
  } else {
    spawn_next(sink);
  }
}

void Game::shift(const Shifted& shift, EventSink sink) {
  const Cell offset{shift.direction, 0};
  if (!can_move(offset)) {
    return;
  }
  const bool instant = shift.repeat && state_.handling.arr == 0ms;
  move_to(moved(state_.falling->placement, offset), instant ? Reset::free : Reset::counted);
  emit(shift, sink);
}

void Game::turn(Turn turn, EventSink sink) {
  if (turn == Turn::half && !rules_.half_turn) {
    return;
  }
  const auto result = try_turn(state_.stack.grid(), state_.falling->placement, turn, rules_.kicks);
  if (!result) {
    return;
  }
  move_to(result->placement, Reset::counted);
  state_.falling->last_move = last_move_after(turn, *result);
  cut_auto_shift();
  emit(Turned{.turn = turn, .kicked = result->kicked, .spin = spin()}, sink);
}

void Game::cut_auto_shift() {
  if (auto& shift = state_.auto_shift; shift && state_.handling.das_cut > 0ms) {
    shift->next_at = std::max(shift->next_at, state_.time + state_.handling.das_cut);
  }
}

void Game::descend(Descent descent, EventSink sink) {
  if (!can_move(one_down)) {
    return;
  }
  Falling& falling = *state_.falling;
  const int lowest_before = falling.lowest_row;
  move_to(moved(falling.placement, one_down), Reset::none);
  falling.fall_from = state_.time;
  const bool soft_drop = descent == Descent::soft_drop;
  if (soft_drop && falling.lowest_row < lowest_before && rules_.scoring != Scoring::plain) {
    ++state_.stats.score;
  }
  emit(Fell{.soft_drop = soft_drop}, sink);
}

void Game::move_to(const Placement& placement, Reset reset) {
  Falling& falling = *state_.falling;
  const bool was_grounded = !can_move(one_down);
  falling.placement = placement;
  falling.last_move = LastMove::other;
  const bool grounded = !can_move(one_down);
  if (was_grounded && !grounded) {
    falling.fall_from = state_.time;
  }
  if (lowest_row_of(placement) < falling.lowest_row) {
    falling.lowest_row = lowest_row_of(placement);
    falling.lowest_row_at = state_.time;
    falling.lock_at.reset();
    falling.resets_left = lock_resets;
  }
  if (!rules_.lock_delay) {
    return;
  }
  const Millis deadline = state_.time + *rules_.lock_delay;
  if (!falling.lock_at) {
    falling.lock_at = grounded ? std::optional{deadline} : std::nullopt;
  } else if (falling.resets_left > 0 && (reset != Reset::none || grounded)) {
    falling.lock_at = deadline;
    falling.resets_left -= reset == Reset::counted ? 1 : 0;
  }
}

Spin Game::spin() const {
  return spin_of(state_.stack.grid(), state_.falling->placement, state_.falling->last_move,
                 rules_.spins);
}

} // namespace linefall
