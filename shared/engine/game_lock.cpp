// A Game from a lock to the next piece: clears, points, attack, garbage and the ways to end.
#include "engine/game.hpp"

#include <bit>

namespace linefall {
namespace {

constexpr std::int64_t hard_drop_points_per_row = 2;

} // namespace

void Game::lock(LockCause cause, EventSink sink) {
  Stats& stats = state_.stats;
  const Placement resting = dropped(state_.stack.grid(), state_.falling->placement);
  const int distance = state_.falling->placement.centre.y - resting.centre.y;
  const Spin lock_spin = distance == 0 ? spin() : Spin::none;
  if (cause == LockCause::hard_drop && rules_.scoring != Scoring::plain) {
    stats.score += hard_drop_points_per_row * distance;
  }
  state_.stack.place(resting);
  state_.falling.reset();
  state_.hold_used = false;
  state_.locked_at = state_.time;
  ++stats.pieces;

  const RowSet rows = full_rows(state_.stack.grid());
  const std::int64_t points =
      rows == 0 ? points_for({.spin = lock_spin}, rules_.scoring, stats.level) : 0;
  stats.score += points;
  emit(Locked{.placement = resting,
              .cause = cause,
              .drop_distance = distance,
              .spin = lock_spin,
              .lines = std::popcount(rows),
              .points = points},
       sink);

  if (rows != 0) {
    clear(rows, lock_spin, sink);
  } else {
    stats.combo = 0;
    if (lowest_row_of(resting) >= well_height) {
      return end(Ending::locked_out, sink);
    }
    let_garbage_in(sink);
  }
  if (!over() && !state_.clearing) {
    spawn_next(sink);
  }
}

void Game::clear(RowSet rows, Spin spin, EventSink sink) {
  Stats& stats = state_.stats;
  for (int y = 0; y < field_height; ++y) {
    stats.garbage_cleared += contains(rows, y) && state_.stack.has_garbage(y) ? 1 : 0;
  }
  state_.stack.remove(rows);

  const int lines = std::popcount(rows);
  const bool all_clear = height_of(state_.stack.grid()) == 0;
  Streak streak{stats.combo, stats.back_to_back, stats.back_to_back_run};
  const Clear clear =
      add_to_streak(streak, {.lines = lines, .spin = spin, .all_clear = all_clear}, rules_);
  const std::int64_t points = points_for(clear, rules_.scoring, stats.level);
  const int attack = scaled_attack(attack_for(clear, rules_), rules_, state_.time);
  const int sent = attack - (rules_.cancelling ? cancel_garbage(state_.pending, attack) : 0);
  stats.combo = streak.combo;
  stats.back_to_back = streak.back_to_back;
  stats.back_to_back_run = streak.back_to_back_run;
  stats.score += points;
  stats.lines += lines;
  stats.attack += attack;
  emit(Cleared{.rows = rows, .clear = clear, .points = points, .attack = attack, .sent = sent},
       sink);

  update_level(sink);
  if (goal_reached()) {
    end(Ending::goal, sink);
  } else if (rules_.clear_time > 0ms) {
    state_.clearing = {.rows = rows, .ends_at = state_.time + rules_.clear_time};
  }
}

void Game::let_garbage_in(EventSink sink) {
  PendingGarbage& pending = state_.pending;
  int entered = 0;
  bool buried = false;
  while (!buried && entered < rules_.garbage_cap && !pending.empty() &&
         pending[0].ripe_at <= state_.time) {
    buried = height_of(state_.stack.grid()) == field_height;
    state_.stack.raise(pending[0].hole);
    move_hole(pending[0].hole, pending[0].hole_steps);
    entered += cancel_garbage(pending, 1);
  }
  if (entered > 0) {
    emit(GarbageEntered{entered}, sink);
  }
  if (buried) {
    end(Ending::buried, sink);
  }
}

/// Each garbage row that has been cleared makes room for one, so the stack is never higher for it.
void Game::raise_dig_rows(EventSink sink) {
  DigHoles& holes = state_.dig_holes;
  const int still_hidden =
      rules_.garbage_goal.value_or(0) - rules_.starting_garbage - state_.stats.garbage_cleared;
  int raised = 0;
  for (; !holes.empty() && std::ssize(holes) > still_hidden; ++raised) {
    state_.stack.raise(holes[0]);
    holes.erase(holes.begin());
  }
  if (raised > 0) {
    emit(GarbageEntered{raised}, sink);
  }
}

void Game::update_level(EventSink sink) {
  const int level = level_at(rules_, state_.stats.lines, state_.time);
  if (level != state_.stats.level) {
    state_.stats.level = level;
    emit(LevelUp{level}, sink);
  }
}

bool Game::goal_reached() const {
  return (rules_.line_goal && state_.stats.lines >= *rules_.line_goal) ||
         (rules_.garbage_goal && state_.stats.garbage_cleared >= *rules_.garbage_goal);
}

} // namespace linefall
