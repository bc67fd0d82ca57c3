#include "ai/play/pilot.hpp"

#include "ai/play/keys.hpp"

#include <utility>

namespace linefall::ai {
namespace {

/// The pilot counts on being asked again within this time.
constexpr Millis longest_absence = 100ms;

/// Garbage that comes closer to the drop than this is met by the next piece.
constexpr Millis time_to_reconsider = 100ms;

/// A piece's budget is split between the first question and those that surprises may bring.
constexpr std::array budget_percents{80, 15, 5};

/// A soft drop's rows go by faster than other presses.
constexpr int soft_drops_a_step = 6;

int rows_ripe_at(const PendingGarbage& pending, Millis time) {
  int rows = 0;
  for (const Garbage& garbage : pending) {
    rows += garbage.ripe_at <= time ? garbage.rows : 0;
  }
  return rows;
}

/// The piece that a hold would bring in, where it would start.
std::optional<Placement> start_after_hold(const Game& game) {
  const GameState& state = game.state();
  if (!game.rules().hold || state.hold_used || (!state.hold && state.queue.empty())) {
    return std::nullopt;
  }
  return spawned(state.stack.grid(), state.hold ? *state.hold : state.queue[0]);
}

std::vector<Move> moves_from(const Game& game, const Placement& from) {
  const Grid& grid = game.state().stack.grid();
  Landings landings;
  Generator{movement_at(game.rules(), game.state().stats.level)}.generate(
      terrain_of(grid, height_of(grid)), from, landings);
  std::vector<Move> moves;
  landings.for_each_move([&](const Move& move) { moves.push_back(move); });
  return moves;
}

/// The move to the goal's cells with at least the goal's spin, if the piece can make one.
std::optional<Move> move_to(const Game& game, const Placement& from, const Move& goal) {
  const std::vector<Move> moves = moves_from(game, from);
  const auto found = std::ranges::find_if(moves, [&](const Move& move) {
    return same_cells(move.placement, goal.placement) && move.spin >= goal.spin;
  });
  return found != moves.end() ? std::optional{*found} : std::nullopt;
}

/// From the first of these presses to the last, in soft drops.
int length_of(const Route& route) {
  int length = 0;
  for (const Leg& leg : std::span{route}.first(route.size() - 1)) {
    length += leg.action == Action::soft_drop ? 1 : soft_drops_a_step;
  }
  return length;
}

} // namespace

std::optional<Action> Pilot::next(const Game& game, const std::optional<Rival>& rival) {
  const GameState& state = game.state();
  if (game.phase() != Phase::playing || !state.falling) {
    return std::nullopt;
  }
  if (const auto release = release_of(state)) {
    return release;
  }
  if (!task_ || task_->piece_number != state.stats.pieces || task_->grid != state.stack.grid()) {
    begin(game);
    ask(game, rival);
  } else if (!task_->waiting && may_ask_again() && garbage_has_changed(game)) {
    ask(game, rival);
  }
  for (;;) {
    if (task_->waiting) {
      auto advice = adviser_->answer();
      if (!advice) {
        return std::nullopt;
      }
      task_->waiting = false;
      task_->moves = std::move(advice->moves);
      if (task_->misdrop) {
        misdrop(task_->moves, task_->grid, *task_->misdrop);
      }
    }
    if (task_->route_from == state.falling->placement ||
        (!task_->moves.empty() && find_way(game, task_->moves.front()))) {
      return steer(game);
    }
    if (may_ask_again()) {
      ask(game, rival);
    } else {
      try_next_best_move(game);
    }
  }
}

void Pilot::begin(const Game& game) {
  const Millis now = game.time();
  const Millis start = std::min(std::exchange(last_drop_at_, std::nullopt).value_or(now), now);
  task_ = Task{.piece_number = game.state().stats.pieces,
               .grid = game.state().stack.grid(),
               .drop_at = std::max(start + fingers_.next_piece_time(piece_time_), now),
               .misdrop = fingers_.next_misdrop()};
}

void Pilot::ask(const Game& game, const std::optional<Rival>& rival) {
  task_->waiting = true;
  task_->route_from.reset();
  task_->ripe_rows = rows_ripe_at(game.state().pending, task_->drop_at);
  const BoardView view = view_of(game);
  Situation situation = blinded(observer_.look(view, game.rules(), schedule(), rival), blindness_);
  situation.budget_percent = budget_percents[task_->questions++];
  adviser_->ask(situation, view.stack);
}

bool Pilot::may_ask_again() const {
  return adviser_->reconsiders() && task_->questions < std::ssize(budget_percents);
}

bool Pilot::garbage_has_changed(const Game& game) const {
  return !blindness_.garbage && game.time() + time_to_reconsider <= task_->drop_at &&
         task_->ripe_rows != rows_ripe_at(game.state().pending, task_->drop_at);
}

bool Pilot::find_way(const Game& game, const Move& goal) {
  const Placement& piece = game.state().falling->placement;
  const Movement movement = movement_at(game.rules(), game.state().stats.level);
  const auto way_from = [&](const std::optional<Placement>& from) -> std::optional<Route> {
    const auto move =
        from && from->piece == goal.placement.piece ? move_to(game, *from, goal) : std::nullopt;
    if (!move) {
      return std::nullopt;
    }
    const Placement start = movement.instant_gravity ? dropped(task_->grid, *from) : *from;
    auto exact = find_route(task_->grid, start, goal, movement);
    // An adviser that does not know the rules may name a place that only a spin can reach.
    return exact ? exact : find_route(task_->grid, start, *move, movement);
  };
  auto route = way_from(piece);
  task_->holds_first = !route;
  route = route ? route : way_from(start_after_hold(game));
  if (route) {
    task_->route = std::move(*route);
    task_->route_from = piece;
  }
  return route.has_value();
}

/// Goes on to the next move of the advice. After the last, to the nearest that can be reached.
void Pilot::try_next_best_move(const Game& game) {
  std::vector<Move>& moves = task_->moves;
  if (moves.size() > 1) {
    moves.erase(moves.begin());
    return;
  }
  const Placement& piece = game.state().falling->placement;
  const Cell wanted = corner_of(moves.empty() ? piece : moves.front().placement);
  const std::vector<Move> reachable = moves_from(game, piece);
  moves = {std::ranges::min(reachable, {}, [&](const Move& move) {
    const Cell apart = corner_of(move.placement) - wanted;
    return std::abs(apart.x) + std::abs(apart.y);
  })};
  // A piece that already rests on a spin has no route to it, and needs none.
  if (!find_way(game, moves.front())) {
    task_->route = {{Action::hard_drop, piece}};
    task_->route_from = piece;
    task_->holds_first = false;
  }
}

bool Pilot::can_wait(const Game& game) const {
  Game later = game;
  later.advance(game.time() + longest_absence);
  const auto& falling = later.state().falling;
  if (!falling || later.state().stats.pieces != task_->piece_number) {
    return false;
  }
  // A level that is about to rise may bring instant gravity.
  return later.state().stats.level == game.state().stats.level &&
         (task_->holds_first || falling->placement == task_->route_from ||
          move_to(game, falling->placement, task_->moves.front()));
}

std::optional<Action> Pilot::steer(const Game& game) {
  Task& task = *task_;
  const Millis step = std::min(longest_step, piece_time_ / 12);
  const int length = length_of(task.route) + (task.holds_first ? soft_drops_a_step : 0);
  const bool due = game.time() >= task.drop_at - step * length / soft_drops_a_step;
  if (!due && (length == 0 || can_wait(game))) {
    return std::nullopt;
  }
  if (task.holds_first) {
    task.route_from.reset();
    return Action::hold;
  }
  const Leg leg = task.route.front();
  task.route.erase(task.route.begin());
  task.route_from = leg.after;
  if (leg.action == Action::hard_drop) {
    last_drop_at_ = std::max(task.drop_at, game.time() - catch_up);
    task_.reset();
  }
  return leg.action;
}

} // namespace linefall::ai
