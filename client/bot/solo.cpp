#include "bot/solo.hpp"

#include "match/match.hpp"
#include "program/terminal.hpp"

namespace linefall::bot {

SoloResult play_solo(const SoloOptions& options, const std::function<void(int)>& progress) {
  constexpr int progress_interval = 100;
  constexpr Millis tick = 10ms;
  constexpr BoardId board{};
  const std::array entries{Entry{.rules = rules_for(options.mode)}};
  Match match{options.seed, entries};
  match.start();
  Contestant player{options.player, options.thinking};
  player.begin_game(options.pieces_per_second, 0);
  const Game& game = match.board(board).game;
  const Stats& stats = game.state().stats;
  Habits habits;
  while (!game.over() && stats.pieces < options.pieces && !player.failure() && !interrupted()) {
    const auto action = player.next(game, std::nullopt);
    if (action) {
      match.apply(board, *action);
    } else if (!player.failure()) {
      match.advance(board, game.time() + tick);
    }
    habits.note(match, board);
    match.clear_reports();
    if (progress && action == Action::hard_drop && stats.pieces % progress_interval == 0) {
      progress(stats.pieces);
    }
  }
  return {.stats = stats,
          .topped_out = game.over() && game.state().ending != Ending::goal,
          .forfeit = player.failure(),
          .length = game.time(),
          .cpu_time = player.cpu_time(),
          .habits = habits};
}

} // namespace linefall::bot
