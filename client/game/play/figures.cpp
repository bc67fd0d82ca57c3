#include "game/play/figures.hpp"

#include "game/render/wording.hpp"
#include "language/translate.hpp"
#include "match/placings.hpp"

#include <fmt/core.h>

namespace linefall::game {
namespace {

SceneFigure time_left_figure(Millis left, int decimals, Millis hurry) {
  return {tr("TIME LEFT"), clock_text(left, decimals), left < hurry ? theme::danger : theme::text,
          tr_in("short for TIME LEFT", "TIME")};
}

/// The limit that every round has is of no interest until it is near.
SceneFigure round_clock_figure(const Rules& rules, Millis time) {
  if (const auto limit = rules.time_goal;
      limit && (*limit != round_time_limit || *limit - time < 1min)) {
    return time_left_figure(*limit - time, 0, 30s);
  }
  return {tr("TIME"), clock_text(time, 0)};
}

SceneFigure pace_figure(const BoardView& view) {
  // Translators: pieces per second.
  return {tr("PIECES / S"), pieces_a_second(view), theme::text, tr("PPS")};
}

Colour back_to_back_colour(const Rules& rules, const Stats& stats) {
  const bool charged = rules.surge_from > 0 && stats.back_to_back_run >= rules.surge_from;
  return charged ? theme::warning : theme::gold;
}

SceneFigure back_to_back_figure(const Rules& rules, const Stats& stats) {
  return {tr("BACK-TO-BACK"), stats.back_to_back ? fmt::format("×{}", stats.back_to_back_run) : "–",
          back_to_back_colour(rules, stats),
          // Translators: short for BACK-TO-BACK.
          tr("B2B")};
}

SceneFigure plain_combo_figure(const Stats& stats) {
  return {tr("COMBO"), stats.combo > 0 ? fmt::format("×{}", stats.combo) : "–",
          stats.combo > 1 ? theme::warning : theme::text};
}

/// In the colours of the garbage meter.
SceneFigure incoming_figure(const BoardView& view) {
  const int rows = view.phase == Phase::gameover ? 0 : total_rows(view.pending);
  const bool ripe = rows > 0 && view.pending[0].ripe_at <= view.time;
  // Translators: rows of garbage that are on their way into the player's well.
  return {tr("ROWS COMING"), std::to_string(rows),
          rows == 0 ? theme::faint : (ripe ? theme::danger : theme::gold),
          tr_in("short for ROWS COMING", "COMING")};
}

std::vector<SceneFigure> versus_figures(const Rules& rules, const BoardView& view) {
  const double attack = rate(view.stats.attack, std::max(view.time, 1000ms), 1min);
  std::vector<SceneFigure> figures{
      incoming_figure(view),
      round_clock_figure(rules, view.time),
      // Translators: rows of attack per minute.
      {tr("ATTACK / MIN"), fmt::format("{:.1f}", attack), theme::text, tr("APM")},
      plain_combo_figure(view.stats)};
  if (rules.back_to_back) {
    figures.insert(figures.begin() + 1, back_to_back_figure(rules, view.stats));
  }
  return figures;
}

SceneFigure goal_figure(const Rules& rules, const Stats& stats) {
  return {rules.line_goal ? tr("LINES LEFT") : tr("ROWS LEFT"),
          std::to_string(std::max<std::int64_t>(race_goal(rules) - race_progress(rules, stats), 0)),
          theme::accent, tr_in("short for LINES LEFT and ROWS LEFT", "LEFT")};
}

} // namespace

std::string pieces_a_second(const BoardView& view) {
  return fmt::format("{:.2f}", rate(view.stats.pieces, std::max(view.time, 1000ms), 1s));
}

SceneFigure combo_figure(const Rules& rules, const Stats& stats) {
  SceneFigure figure = plain_combo_figure(stats);
  if (stats.back_to_back) {
    figure.tag =
        stats.back_to_back_run > 0 ? tr("B2B {}", stats.back_to_back_run) : std::string{tr("B2B")};
    figure.tag_colour = back_to_back_colour(rules, stats);
  }
  return figure;
}

std::vector<SceneFigure> figures_for(const Rules& rules, const BoardView& view) {
  const Stats& stats = view.stats;
  if (has_attacks(rules)) {
    return versus_figures(rules, view);
  }
  if (goes_by_time(rules)) {
    return {goal_figure(rules, stats),
            {tr("TIME"), clock_text(view.time, 1)},
            pace_figure(view),
            {tr("PIECES"), std::to_string(stats.pieces)}};
  }
  const SceneFigure score{tr("SCORE"), grouped(stats.score)};
  const SceneFigure lines{tr("LINES"), std::to_string(stats.lines)};
  if (rules.time_goal) {
    return {score, time_left_figure(*rules.time_goal - view.time, 1, 10s), pace_figure(view), lines,
            combo_figure(rules, stats)};
  }
  return {score,
          lines,
          {tr("LEVEL"), std::to_string(stats.level)},
          {tr("TIME"), clock_text(view.time, 0)},
          combo_figure(rules, stats)};
}

} // namespace linefall::game
