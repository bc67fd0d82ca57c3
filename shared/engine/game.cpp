#include "engine/game.hpp"

#include "engine/overloaded.hpp"

namespace linefall {

Game::Game(const Rules& rules, const GameState& state) : rules_{rules}, state_{state} {
  state_.stats.level = level_at(rules_, state_.stats.lines, state_.time);
}

Phase Game::phase() const {
  if (state_.ending) {
    return Phase::gameover;
  }
  if (!state_.started) {
    return Phase::idle;
  }
  if (state_.paused) {
    return Phase::paused;
  }
  return state_.clearing ? Phase::clearing : Phase::playing;
}

void Game::deal(Piece piece, EventSink sink) {
  state_.queue.push_back(piece);
  if (starved()) {
    spawn_next(sink);
    run_due_timers(sink);
  }
}

void Game::start(EventSink sink) {
  if (phase() == Phase::idle) {
    state_.started = true;
    spawn_next(sink);
    run_due_timers(sink);
  }
}

void Game::start_at(const Placement& placement, EventSink sink) {
  assert(phase() == Phase::idle && fits(state_.stack.grid(), placement));
  state_.started = true;
  enter(placement, sink);
  run_due_timers(sink);
}

void Game::apply(const Input& input, EventSink sink) {
  if (over()) {
    return;
  }
  std::visit(Overloaded{
                 [&](Action action) { act(action, sink); },
                 [&](const ReceiveGarbage& garbage) {
                   assert(garbage.rows > 0 && garbage.hole >= 0 && garbage.hole < field_width);
                   add_garbage(state_.pending, {.attack = garbage.attack,
                                                .rows = garbage.rows,
                                                .hole = garbage.hole,
                                                .hole_steps = garbage.hole_steps,
                                                .ripe_at = state_.time + rules_.garbage_delay});
                   emit(GarbageReceived{garbage.rows}, sink);
                 },
                 [&](const WithdrawGarbage& garbage) {
                   const int rows = withdraw_garbage(state_.pending, garbage.attack, garbage.rows);
                   emit(GarbageWithdrawn{rows}, sink);
                 },
                 [&](const Handling& handling) { state_.handling = handling; },
                 [&](Pause) { set_paused(true, sink); },
                 [&](Resume) { set_paused(false, sink); },
             },
             input);
  run_due_timers(sink);
}

void Game::forfeit(EventSink sink) {
  if (!over()) {
    end(Ending::forfeit, sink);
  }
}

void Game::act(Action action, EventSink sink) {
  if (action == Action::stop_das) {
    state_.auto_shift.reset();
  } else if (action == Action::stop_soft_drop) {
    state_.soft_dropping = false;
  }
  if (!running()) {
    return;
  }
  const int direction = action == Action::left ? -1 : 1;
  if (action == Action::left || action == Action::right) {
    const auto& held = state_.auto_shift;
    const bool kept = state_.handling.keep_charge && held && held->direction != direction;
    state_.auto_shift = {.direction = direction,
                         .next_at = kept ? held->next_at : state_.time + state_.handling.das};
  } else if (action == Action::start_soft_drop) {
    state_.soft_dropping = true;
  }
  if (!state_.falling) {
    return;
  }
  switch (action) {
  case Action::left:
  case Action::right:
    return shift({.direction = direction, .repeat = false}, sink);
  case Action::rotate_cw:
    return turn(Turn::clockwise, sink);
  case Action::rotate_ccw:
    return turn(Turn::anticlockwise, sink);
  case Action::rotate_180:
    return turn(Turn::half, sink);
  case Action::soft_drop:
  case Action::start_soft_drop:
    return descend(Descent::soft_drop, sink);
  case Action::hard_drop:
    return lock(LockCause::hard_drop, sink);
  case Action::hold:
    return hold(sink);
  case Action::stop_das:
  case Action::stop_soft_drop:
    return;
  }
}

void Game::set_paused(bool paused, EventSink sink) {
  const bool allowed = paused ? rules_.pausable && running() : state_.paused;
  if (!allowed) {
    return;
  }
  state_.paused = paused;
  if (!paused && state_.falling && rules_.lock_delay && !can_move(one_down)) {
    state_.falling->lock_at = state_.time + *rules_.lock_delay;
  }
  emit(PauseChanged{paused}, sink);
}

void Game::emit(const Happening& what, EventSink sink) {
  sink.send({.number = ++state_.events, .at = state_.time, .what = what});
}

void Game::end(Ending ending, EventSink sink) {
  state_.ending = ending;
  state_.falling.reset();
  state_.clearing.reset();
  emit(ending == Ending::goal ? Happening{GoalReached{}} : ToppedOut{ending}, sink);
}

} // namespace linefall
