#include "ai/driver.hpp"

#include "ai/classic.hpp"

#include <bit>
#include <cmath>

namespace linefall::ai {
namespace {

constexpr Millis longest_step = 60ms;
constexpr Millis step_under_heavy_gravity = 10ms;

/// How late a drop may be and still have the next one make up for it. This keeps the pace true
/// when the driver is only asked once a frame.
constexpr Millis catch_up = 50ms;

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

std::optional<Player> player_from_name(std::string_view name) {
  const auto* found = std::ranges::find(player_names, name);
  if (found == player_names.end()) {
    return std::nullopt;
  }
  return static_cast<Player>(found - player_names.begin());
}

Driver::Driver(const Style& style)
    : style_{style}, piece_time_{
                         std::lround(1000 / std::max(style.pieces_per_second, slowest_pace))} {}

Driver Driver::instant(Player player) {
  Driver driver{{.player = player}};
  driver.piece_time_ = 0ms;
  return driver;
}

std::optional<Action> Driver::next(const Game& game) {
  const GameState& state = game.state();
  if (game.phase() != Phase::playing || !state.falling) {
    plan_.reset();
    return std::nullopt;
  }
  if (!plan_ || plan_->piece_number != state.stats.pieces || plan_->hold_used != state.hold_used) {
    plan_ = make_plan(game);
  }
  // This ends each tap, and releases what a person was holding when auto mode came on.
  if (state.auto_shift || state.soft_dropping) {
    return state.auto_shift ? Action::stop_das : Action::stop_soft_drop;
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

Driver::Plan Driver::make_plan(const Game& game) const {
  const GameState& state = game.state();
  const Placement& piece = state.falling->placement;
  const auto whim = std::rotr(style_.temperament, state.stats.pieces % 32);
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
