// A Game's timers. Each is worked out from the state when it is needed, so none can go stale.
#include "engine/game.hpp"

namespace linefall {

void Game::advance(Millis to, EventSink sink) {
  for (auto due = next_due(); due && due->at <= to; due = next_due()) {
    state_.time = due->at;
    fire(due->timer, sink);
  }
  if (running()) {
    state_.time = std::max(state_.time, to);
  }
}

void Game::run_due_timers(EventSink sink) {
  advance(state_.time, sink);
}

bool Game::running() const {
  return !state_.paused && (state_.falling || state_.clearing);
}

std::optional<Game::Due> Game::next_due() const {
  if (!running()) {
    return std::nullopt;
  }
  Due first{Timer::stall, Millis::max()};
  const auto consider = [&](Timer timer, std::optional<Millis> at) {
    if (at && std::max(*at, state_.time) < first.at) {
      first = {timer, std::max(*at, state_.time)};
    }
  };
  consider(Timer::time_goal, rules_.time_goal);
  consider(Timer::level, next_level_time(rules_, state_.stats.level));
  if (state_.clearing) {
    consider(Timer::clear, state_.clearing->ends_at);
  }
  consider(Timer::auto_shift, auto_shift_due());
  if (state_.falling) {
    consider(Timer::fall, fall_due());
    if (!can_move(one_down)) {
      consider(Timer::lock, state_.falling->lock_at);
    }
    consider(Timer::stall, state_.falling->lowest_row_at + stall_limit);
    if (rules_.piece_limit) {
      consider(Timer::stall, state_.locked_at + *rules_.piece_limit);
    }
  }
  return first;
}

std::optional<Millis> Game::next_timer_at() const {
  const auto due = next_due();
  return due ? std::optional{due->at} : std::nullopt;
}

std::optional<Millis> Game::auto_shift_due() const {
  const auto& shift = state_.auto_shift;
  if (!shift || (state_.handling.arr == 0ms && !can_move({shift->direction, 0}))) {
    return std::nullopt;
  }
  return shift->next_at;
}

std::optional<Millis> Game::fall_due() const {
  const bool grounded = !can_move(one_down);
  if (grounded && rules_.lock_delay) {
    return std::nullopt;
  }
  Millis rate = gravity_at(rules_, state_.stats.level);
  if (state_.soft_dropping && !(grounded && state_.handling.soft_drop == 0ms)) {
    rate = std::min(rate, state_.handling.soft_drop);
  }
  return state_.falling->fall_from + rate;
}

void Game::fire(Timer timer, EventSink sink) {
  switch (timer) {
  case Timer::time_goal:
    return end(goes_by_time(rules_) ? Ending::time_up : Ending::goal, sink);
  case Timer::level:
    return update_level(sink);
  case Timer::clear:
    state_.clearing.reset();
    return spawn_next(sink);
  case Timer::auto_shift:
    state_.auto_shift->next_at = state_.time + state_.handling.arr;
    return shift({.direction = state_.auto_shift->direction, .repeat = true}, sink);
  case Timer::fall:
    if (!can_move(one_down)) {
      return lock(LockCause::timer, sink);
    }
    return descend(state_.soft_dropping ? Descent::soft_drop : Descent::gravity, sink);
  case Timer::lock:
    return lock(LockCause::timer, sink);
  case Timer::stall:
    return lock(LockCause::stall, sink);
  }
}

} // namespace linefall
