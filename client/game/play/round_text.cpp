#include "game/play/round_text.hpp"

#include "game/render/wording.hpp"

#include <fmt/core.h>

namespace linefall::game {

Overlay solo_result_overlay(const Rules& rules, const Stats& stats, Millis time) {
  std::string outcome = grouped(stats.score) + " points";
  bool reached = rules.time_goal && time >= *rules.time_goal;
  if (const auto goal = rules.line_goal ? rules.line_goal : rules.garbage_goal) {
    const std::int64_t done = progress_of(rules, stats);
    reached = done >= *goal;
    outcome = reached ? clock_text(time, 3) : fmt::format("{} of {} lines", done, *goal);
  }
  const std::string_view finish = is_race(rules) ? "FINISHED" : "TIME!";
  return {.above = upper_case(name_of(rules.mode)),
          .headline = std::string{reached ? finish : "GAME OVER"},
          .below = outcome,
          .colour = reached ? theme::accent : theme::text};
}

Piece emblem_of(Mode mode) {
  constexpr std::array<Piece, all_modes.size()> emblems{Piece::t, Piece::i, Piece::l,
                                                        Piece::s, Piece::z, Piece::o};
  return emblems[index_of(mode)];
}

std::string_view goal_of(Mode mode) {
  constexpr std::array<std::string_view, all_modes.size()> goals{
      "Survive as the pieces speed up", "Clear 40 lines, fast", "Score all you can in 2 minutes",
      "Dig through 10 rows of garbage", "Outlast the others",   "No hold, no rush, no frills"};
  return goals[index_of(mode)];
}

Overlay result_overlay(const pb::RoundEnded& result, const Rules& rules, PlayerId self) {
  if (result.aborted() || result.standings().empty()) {
    return {.headline = "ABORTED", .colour = theme::soft};
  }
  const pb::Standing& first = result.standings(0);
  if (rules.mode != Mode::versus) {
    const Stats stats{.score = first.stats().score(),
                      .lines = first.stats().lines(),
                      .garbage_cleared = first.stats().garbage_cleared()};
    return solo_result_overlay(rules, stats, Millis{first.time()});
  }
  if (!first.won()) {
    return {.headline = "DRAW", .below = "Nobody wins the round"};
  }
  const std::string winner = first.team() > 0 ? fmt::format("Team {}", first.team()) : first.name();
  const bool series = result.series_over() && first.wins() > 1;
  Overlay overlay{.headline = "ROUND OVER",
                  .below = winner + (series ? " wins the series" : " wins the round")};
  if (const pb::Standing* own = standing_of(result, self)) {
    const bool crowd = result.standings_size() > 2 && own->team() == 0;
    const std::string lost = crowd ? ordinal(own->place()) + " PLACE" : "DEFEAT";
    overlay.headline = own->won() ? "VICTORY" : lost;
    overlay.colour = own->won() ? theme::gold : theme::text;
  }
  return overlay;
}

std::optional<Overlay> overlay_for(const client::Session& session, const RoundDisplay& display,
                                   const SceneBoard& followed, Millis now) {
  const client::Round& round = *session.round();
  const Mode mode = round.rules().mode;
  if (const auto& result = round.result()) {
    Overlay overlay = result_overlay(*result, round.rules(), session.id());
    overlay.record = display.new_record();
    return overlay;
  }
  if (session.status() == client::Status::reconnecting) {
    return Overlay{.headline = "OFFLINE", .below = "Reconnecting…", .colour = theme::warning};
  }
  if (followed.view.phase == Phase::idle && display.countdown(now) > 0ms) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(display.countdown(now)).count();
    return Overlay{.above = upper_case(name_of(mode)),
                   .headline = mode == Mode::versus ? std::to_string(seconds) : "READY",
                   .below = std::string{goal_of(mode)},
                   .colour = theme::accent};
  }
  if (followed.view.phase == Phase::paused && !display.playing()) {
    return Overlay{.headline = "PAUSED"};
  }
  if (followed.view.phase == Phase::gameover && round.entrants().size() > 2) {
    const std::string by = display.knocked_out_by(PlayerId{followed.id});
    return Overlay{.headline = "KNOCKED OUT",
                   .below = by.empty() ? "The round goes on" : "by " + by,
                   .colour = theme::danger,
                   .advice = "Left and right choose whom to watch"};
  }
  return std::nullopt;
}

} // namespace linefall::game
