#include "trials/trials.hpp"

#include "ai/driver.hpp"
#include "ai/placements.hpp"
#include "coach/plan.hpp"

namespace linefall::test {
namespace {

using Choice = std::function<std::optional<ai::Move>(const ai::Situation&)>;

/// The expert, but for the questions that `choice` answers.
class Overruled final : public ai::Adviser {
public:
  Overruled(const ai::AutoPlayer& auto_player, Choice choice)
      : expert_{ai::adviser_on_the_spot(auto_player)}, choice_{std::move(choice)} {}

  void ask(const ai::Situation& situation, const Stack& stack) override {
    if (chosen_ = choice_(situation); !chosen_) {
      expert_->ask(situation, stack);
    }
  }

  std::optional<ai::Advice> answer() override {
    const auto move = std::exchange(chosen_, std::nullopt);
    return move ? ai::Advice{.moves = {*move}, .line = {*move}} : expert_->answer();
  }

private:
  std::shared_ptr<ai::Adviser> expert_;
  Choice choice_;
  std::optional<ai::Move> chosen_;
};

ai::Advisers overruled_by(const Choice& choice) {
  return [choice](const ai::AutoPlayer& player) {
    return std::make_shared<Overruled>(player, choice);
  };
}

std::optional<ai::Move> most_holes(const ai::Situation& situation) {
  const auto moves =
      ai::moves_of(situation.grid, situation.queue.front(), ai::Generator{situation.movement});
  const auto worst = std::ranges::max_element(moves, {}, [&](const ai::Move& move) {
    Grid grid = situation.grid;
    place(grid, move.placement);
    clear_lines(grid);
    return std::tuple{coach::sealed_holes_in(grid), coach::holes_in(grid), height_of(grid)};
  });
  return worst == moves.end() ? std::nullopt : std::optional{*worst};
}

} // namespace

Replay replay_of(const BotGame& game) {
  const Rules rules = rules_for(game.mode);
  const int boards = has_attacks(rules) ? 2 : 1;
  Match match{static_cast<Seed>(game.seed), std::vector<Entry>(boards, {rules})};
  const auto pieces = [&] { return match.boards()[0].game.state().stats.pieces; };
  std::vector<ai::Driver> drivers;
  ai::AutoPlayer player = game.player;
  player.temperament = 2 * game.seed;
  drivers.emplace_back(player, overruled_by([&](const ai::Situation& situation) {
                         return game.blunder_at == pieces() ? most_holes(situation) : std::nullopt;
                       }));
  player = game.opponent.value_or(player);
  player.temperament = 2 * game.seed + 1;
  drivers.emplace_back(player);

  match.start();
  for (Millis time{}; !match.placings(); time += 10ms) {
    for (int index = 0; index < boards; ++index) {
      const auto id = static_cast<BoardId>(index);
      match.advance(id, time);
      match.accept_all(id);
      const auto rival = boards == 1
                             ? std::nullopt
                             : std::optional{ai::rival_of(view_of(match.boards()[1 - index].game))};
      while (const auto action = drivers[index].next(match.board(id).game, rival)) {
        match.apply(id, *action);
      }
    }
    if (pieces() >= game.pieces) {
      match.forfeit(static_cast<BoardId>(boards - 1));
    }
    match.clear_reports();
  }
  Replay replay = linefall::replay_of(match).value();
  replay.boards.front().name = "Ada";
  replay.boards.back().name = boards > 1 ? "Bo" : "Ada";
  return replay;
}

coach::Review review_of(const Replay& replay, std::int64_t nodes) {
  Playback playback{replay};
  coach::Review review{coach::history_of(replay, playback, BoardId{}), {}, nodes};
  while (!review.done()) {
    review.update();
  }
  return review;
}

ai::Move play_move(practice::Board& board, const ai::Move& move) {
  ai::Driver driver = ai::Driver::instant(coach::coach_with(1),
                                          overruled_by([&](const ai::Situation&) { return move; }));
  const int pieces = board.state().stats.pieces;
  ai::Move locked;
  const auto note_lock = [&](const Event& event) {
    if (const auto* lock = std::get_if<Locked>(&event.what)) {
      locked = {lock->placement, lock->spin};
    }
  };
  while (!board.game().over() && (board.state().stats.pieces == pieces || board.state().clearing)) {
    const auto action = driver.next(board.game());
    action ? board.act(*action, note_lock) : board.pass(10ms);
  }
  return locked;
}

double outcome_of(const coach::History& history, std::size_t piece, const ai::Move& move) {
  constexpr int pieces_played_on = 25;
  constexpr double points_of_a_row = 360;
  practice::Board board{practice::position_at(history, piece)};
  const Stats before = board.state().stats;
  play_move(board, move);
  ai::Driver driver = ai::Driver::instant(coach::coach_with(5000));
  double heights = 0;
  for (int played = 1; played <= pieces_played_on; ++played) {
    while (!board.game().over() && board.state().stats.pieces < before.pieces + played) {
      const auto action = driver.next(board.game());
      action ? board.act(*action) : board.pass(10ms);
    }
    heights += board.state().ending == Ending::goal ? 0 : height_of(board.state().stack.grid());
  }
  const GameState& end = board.state();
  double gained = 0;
  if (has_attacks(history.rules)) {
    gained = end.stats.attack - before.attack;
  } else if (history.rules.time_goal) {
    gained = static_cast<double>(end.stats.score - before.score) / points_of_a_row;
  }
  return gained - heights / pieces_played_on - (end.ending && end.ending != Ending::goal ? 20 : 0);
}

} // namespace linefall::test
