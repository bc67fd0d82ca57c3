// How a player has played, beyond the engine's figures: what shows its style.
#pragma once

#include "ai/value/attack_sources.hpp"
#include "match/match.hpp"

namespace linefall::bot {

struct Habits {
  ai::AttackSources sources;      ///< By the rules' tables, before attacks grow with time.
  std::int64_t summed_height = 0; ///< Of the stack, after each lock.

  /// Takes note of the board's events among the match's reports.
  void note(const Match& match, BoardId board) {
    const Game& game = match.board(board).game;
    for (const Report& report : match.reports()) {
      const auto* event = report.board == board ? std::get_if<Event>(&report.what) : nullptr;
      if (event == nullptr) {
        continue;
      }
      if (const auto* cleared = std::get_if<Cleared>(&event->what)) {
        sources.add(cleared->clear, game.rules());
      } else if (std::holds_alternative<Locked>(event->what)) {
        summed_height += height_of(game.state().stack.grid());
      }
    }
  }
};

} // namespace linefall::bot
