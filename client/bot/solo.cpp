#include "bot/solo.hpp"

#include "match/match.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace linefall::bot {

SoloResult play_solo(const SoloOptions& options, const std::function<void(int)>& progress) {
  constexpr int progress_interval = 1000;
  constexpr BoardId board{};
  const std::array entries{Entry{.rules = rules_for(Mode::versus)}};
  Match match{options.seed, entries};
  match.start();
  ai::Driver driver = ai::Driver::instant(options.player);
  const Game& game = match.board(board).game;
  const Stats& stats = game.state().stats;
  while (!game.over() && stats.pieces < options.pieces) {
    const Action action = driver.next(game).value();
    match.apply(board, action);
    match.clear_reports();
    if (progress && action == Action::hard_drop && stats.pieces % progress_interval == 0) {
      progress(stats.pieces);
    }
  }
  return {.stats = stats, .topped_out = game.over()};
}

std::string describe(const SoloResult& result) {
  const Stats& stats = result.stats;
  return fmt::format("{} pieces, {} lines, {} attack ({:.3f} a piece){}", stats.pieces, stats.lines,
                     stats.attack, stats.attack / static_cast<double>(std::max(stats.pieces, 1)),
                     result.topped_out ? ", topped out" : "");
}

std::string to_json(const SoloResult& result) {
  return nlohmann::ordered_json{{"pieces", result.stats.pieces},
                                {"lines", result.stats.lines},
                                {"attack", result.stats.attack},
                                {"toppedOut", result.topped_out}}
      .dump();
}

} // namespace linefall::bot
