#include "game/screens/series_table.hpp"

#include "game/play/round_text.hpp"
#include "game/render/wording.hpp"
#include "game/screens/navigation.hpp"
#include "language/translate.hpp"

#include <fmt/core.h>

namespace linefall::game {
namespace {

std::string winner_of(const pb::RoundEnded& result) {
  const pb::Standing& best = result.standings(0);
  if (!best.won()) {
    return std::string{tr_in("nobody wins", "Draw")};
  }
  return side_name(best.team(), best.name());
}

/// For a duel: the score after the round, and each side's pace and attack.
std::array<std::string, 3> duel_figures(const pb::RoundEnded& result, PlayerId first) {
  if (result.standings_size() != 2) {
    return {};
  }
  const int left = result.standings(1).player_id() == to_wire(first) ? 1 : 0;
  const auto both = [&](const auto& figure) {
    return std::pair{figure(result.standings(left)), figure(result.standings(1 - left))};
  };
  const auto wins = both([](const pb::Standing& each) { return each.wins(); });
  const auto pace = both([](const pb::Standing& each) {
    return rate(each.stats().pieces(), Millis{each.time()}, 1s);
  });
  const auto attack = both([](const pb::Standing& each) {
    return rate(each.stats().attack(), Millis{each.time()}, 1min);
  });
  return {fmt::format("{} – {}", wins.first, wins.second),
          tr("{} pps", fmt::format("{:.2f} / {:.2f}", pace.first, pace.second)),
          // Translators: rows of attack per minute.
          tr("{} apm", fmt::format("{:.0f} / {:.0f}", attack.first, attack.second))};
}

bool draw_round(Ui& ui, const Rect& rect, const PlayedRound& round, int number, PlayerId first) {
  const pb::RoundEnded& result = round.result;
  const Response response =
      ui.widget(fmt::format("round {}", number), tr_in("one game", "Round {}", number), rect);
  ui.hint(round.replay_file.empty() ? tr("The server's page has the replays of listed rooms.")
                                    : tr("Opens the replay of this round."));
  Rect line = card(ui, rect, response);
  const bool roomy = line.w > ui.px(640);
  const auto [score, pace, attack] = duel_figures(result, first);
  const TextStyle figure = display_style(ui.px(15), theme::soft, Align::right);
  fitted_text(ui.canvas, roomy ? tr_in("one game", "Round {}", number) : std::to_string(number),
              line.cut_left(ui.px(roomy ? 84 : 24)), display_style(ui.px(15), theme::faint));
  if (!round.replay_file.empty()) {
    tag(ui, line, tr("REPLAY"), theme::accent);
  }
  fitted_text(ui.canvas, clock_text(Millis{result.standings(0).time()}, 0),
              line.cut_right(ui.px(48), ui.px(6)).moved({-ui.px(6), 0}), figure);
  if (roomy) {
    fitted_text(ui.canvas, attack, line.cut_right(ui.px(130)), figure);
    fitted_text(ui.canvas, pace, line.cut_right(ui.px(150)), figure);
  }
  fitted_text(ui.canvas, score, line.cut_right(ui.px(56)),
              display_style(ui.px(17), theme::text, Align::right));
  const pb::Standing* own = standing_of(result, first);
  ui.canvas.text(
      winner_of(result), line,
      display_style(ui.px(17), own != nullptr && own->won() ? theme::gold : theme::text));
  return response.activated;
}

} // namespace

void draw_series_table(Context& context, Ui& ui, List& list, PlayerId first) {
  list.heading(tr_in("a series", "Rounds"));
  for (int number = 0; const PlayedRound& round : context.connection->series_rounds) {
    if (!round.result.standings().empty() && draw_round(ui, list.row(40), round, ++number, first) &&
        !round.replay_file.empty()) {
      watch_replay_file(context, round.replay_file);
    }
  }
  list.heading(tr("Last round"));
}

} // namespace linefall::game
