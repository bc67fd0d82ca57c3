#include "ai/play/classic_pilot.hpp"

#include "ai/classic.hpp"
#include "ai/play/keys.hpp"

#include <bit>
#include <cstdlib>

namespace linefall::ai {
namespace {

constexpr Millis step_under_heavy_gravity = 10ms;

int quarter_turns(Orientation from, Orientation to) {
  return static_cast<int>((index_of(to) + all_orientations.size() - index_of(from)) %
                          all_orientations.size());
}

std::optional<Action> step_towards(const Placement& from, const Placement& goal) {
  if (const int turns = quarter_turns(from.orientation, goal.orientation); turns != 0) {
    return turns == static_cast<int>(Turn::anticlockwise) ? Action::rotate_ccw : Action::rotate_cw;
  }
  if (from.centre.x != goal.centre.x) {
    return from.centre.x > goal.centre.x ? Action::left : Action::right;
  }
  return std::nullopt;
}

} // namespace

std::optional<Action> ClassicPilot::next(const Game& game) {
  const GameState& state = game.state();
  if (game.phase() != Phase::playing || !state.falling) {
    plan_.reset();
    return std::nullopt;
  }
  if (!plan_ || plan_->piece_number != state.stats.pieces || plan_->hold_used != state.hold_used) {
    plan_ = make_plan(game);
  }
  if (const auto release = release_of(state)) {
    return release;
  }
  if (game.time() < plan_->step_at) {
    return std::nullopt;
  }
  const auto step = step_towards(state.falling->placement, plan_->goal);
  if (step && plan_->steps_left > 0) {
    --plan_->steps_left;
    plan_->step_at += plan_->step_time;
    return step;
  }
  if (game.time() < plan_->drop_at) {
    return std::nullopt;
  }
  last_drop_at_ = std::max(plan_->drop_at, game.time() - catch_up);
  plan_.reset();
  return Action::hard_drop;
}

ClassicPilot::Plan ClassicPilot::make_plan(const Game& game) const {
  const GameState& state = game.state();
  const Placement& piece = state.falling->placement;
  const auto whim = std::rotr(temperament_, state.stats.pieces % 32);
  const Placement goal = classic_choice(state.stack.grid(), piece, whim);
  // Two turns, the shifts, and two more for a centre that a turn moves.
  const int steps = std::abs(goal.centre.x - piece.centre.x) + 4;
  const Millis gravity = gravity_at(game.rules(), state.stats.level);
  const Millis step_time = std::min(
      {longest_step, piece_time_ / (steps + 1), std::max(gravity, step_under_heavy_gravity)});
  return {.piece_number = state.stats.pieces,
          .hold_used = state.hold_used,
          .goal = goal,
          .steps_left = steps,
          .step_time = step_time,
          .step_at = game.time() + step_time,
          .drop_at = std::min(last_drop_at_.value_or(game.time()), game.time()) + piece_time_};
}

} // namespace linefall::ai
