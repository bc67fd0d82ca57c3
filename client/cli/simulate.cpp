#include "cli/simulate.hpp"

#include "cli/board_text.hpp"

#include <nlohmann/json.hpp>

#include <span>

namespace linefall::cli {
namespace {

using Outline = nlohmann::ordered_json;

void note_lock(const Event& event, Outline& locks) {
  if (const auto* locked = std::get_if<Locked>(&event.what)) {
    locks.push_back({{"at", event.at.count()},
                     {"lines", locked->lines},
                     {"spin", spin_names[index_of(locked->spin)]},
                     {"attack", 0},
                     {"sent", 0}});
  } else if (const auto* cleared = std::get_if<Cleared>(&event.what)) {
    locks.back()["attack"] = cleared->attack;
    locks.back()["sent"] = cleared->sent;
  }
}

Outline cells_in_play(const GameState& state) {
  Outline list;
  if (state.falling) {
    Cells cells = cells_of(state.falling->placement);
    std::ranges::sort(cells);
    for (const Cell cell : cells) {
      list.push_back({cell.x, cell.y});
    }
  }
  return list;
}

} // namespace

std::string simulate(const Scenario& scenario) {
  Game game{scenario.rules, scenario.state};
  Outline locks = Outline::array();
  const auto sink = [&](const Event& event) { note_lock(event, locks); };
  std::span<const Piece> undealt = scenario.queue;
  const auto advance = [&](Millis to) {
    for (game.advance(to, sink); game.starved() && !undealt.empty(); game.advance(to, sink)) {
      game.deal(undealt.front(), sink);
      undealt = undealt.subspan(1);
    }
  };
  if (scenario.start) {
    undealt = undealt.subspan(1);
    game.start_at(*scenario.start, sink);
  } else {
    game.start(sink);
  }
  for (const Scenario::Step& step : scenario.steps) {
    if (step.at <= scenario.until) {
      advance(step.at);
      game.apply(step.input, sink);
    }
  }
  advance(scenario.until);

  const GameState& state = game.state();
  return Outline{{"state", name_of(game.phase())},
                 {"board", rows_of(state.stack.grid())},
                 {"cells", cells_in_play(state)},
                 {"hold", state.hold ? Outline(std::string(1, letter_of(*state.hold))) : Outline()},
                 {"score", state.stats.score},
                 {"lines", state.stats.lines},
                 {"level", state.stats.level},
                 {"pendingGarbage", total_rows(state.pending)},
                 {"locks", locks}}
      .dump();
}

} // namespace linefall::cli
