#include "game/screens/results_figures.hpp"

#include "game/render/wording.hpp"
#include "game/ui/widgets.hpp"
#include "language/translate.hpp"

#include <fmt/core.h>

namespace linefall::game {
namespace {

Figure final_pace_figure(const pb::Standing& standing) {
  const double pace = rate(standing.stats().pieces(), Millis{standing.time()}, 1s);
  return {tr("PIECES / S"), fmt::format("{:.2f}", pace)};
}

} // namespace

std::vector<Figure> race_figures_of(const pb::Standing& standing, const Rules& rules) {
  const pb::Stats& stats = standing.stats();
  const Millis time{standing.time()};
  const bool finished = standing.ending() == pb::ENDING_GOAL;
  const Figure deciding = goes_by_time(rules)
                              ? Figure{tr("TIME"), finished ? clock_text(time, 3) : "–"}
                              : Figure{tr("SCORE"), grouped(stats.score())};
  return {deciding,
          rules.garbage_goal ? Figure{tr("ROWS DUG"), std::to_string(stats.garbage_cleared())}
                             : Figure{tr("LINES"), std::to_string(stats.lines())},
          {tr("PIECES"), std::to_string(stats.pieces())},
          final_pace_figure(standing)};
}

std::vector<Figure> figures_of(const pb::Standing& standing, const Rules& rules) {
  const pb::Stats& stats = standing.stats();
  const Millis time{standing.time()};
  if (!has_attacks(rules)) {
    return {{tr("SCORE"), grouped(stats.score())},
            {tr("TIME"), clock_text(time, 1)},
            {tr("LINES"), std::to_string(stats.lines())},
            {tr("LEVEL"), std::to_string(stats.level())},
            {tr("PIECES"), std::to_string(stats.pieces())},
            final_pace_figure(standing)};
  }
  return {final_pace_figure(standing),
          {tr("ATTACK / MIN"), fmt::format("{:.1f}", rate(stats.attack(), time, 1min))},
          {tr("SENT"), std::to_string(standing.sent())},
          {tr("RECEIVED"), std::to_string(standing.received())},
          {tr("K.O."), std::to_string(standing.knockouts())},
          {tr("TIME"), clock_text(time, 0)}};
}

std::vector<Figure> sprint_figures_of(const pb::Standing& standing, const SprintTools& sprint) {
  const pb::Stats& stats = standing.stats();
  const Millis time{standing.time()};
  return {{tr("TIME"), clock_text(time, 1)},
          {tr("LINES"), std::to_string(stats.lines())},
          {tr("PIECES"), std::to_string(stats.pieces())},
          final_pace_figure(standing),
          {tr("KEYS / PIECE"), fmt::format("{:.2f}", sprint.keys_a_piece())},
          {tr("FINESSE FAULTS"), std::to_string(sprint.finesse().faults())}};
}

void draw_figure(Ui& ui, Rect box, const Figure& figure, float size) {
  box = box.centred(box.w - ui.px(6), ui.px(18) + size);
  fitted_text(ui.canvas, figure.caption, box.cut_top(ui.px(14), ui.px(4)),
              {ui.px(10.5F), theme::faint, Face::display, Align::centre, 0.06F});
  fitted_text(ui.canvas, figure.value, box, display_style(size, theme::text, Align::centre));
}

} // namespace linefall::game
