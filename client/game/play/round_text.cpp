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
  const std::string_view finish = goes_by_time(rules) ? "FINISHED" : "TIME!";
  return {.above = upper_case(title_of(rules.mode)),
          .headline = std::string{reached ? finish : "GAME OVER"},
          .below = outcome,
          .colour = reached ? theme::accent : theme::text};
}

std::string title_of(Mode mode) {
  return title_of(name_of(mode), false);
}

std::string title_of(std::string_view mode, bool race) {
  std::string title = capitalised(mode);
  if (const std::size_t digits = title.find_first_of("0123456789"); digits != std::string::npos) {
    title.insert(digits, " ");
  }
  return race ? title + " race" : title;
}

Piece emblem_of(Mode mode) {
  constexpr std::array<Piece, all_modes.size()> emblems{Piece::t, Piece::i, Piece::l, Piece::s,
                                                        Piece::z, Piece::o, Piece::j, Piece::i,
                                                        Piece::i, Piece::s, Piece::s};
  return emblems[index_of(mode)];
}

std::string goal_of(const Rules& rules) {
  if (has_attacks(rules)) {
    return rules.time_goal ? fmt::format("Outlast the others, or attack most in {}",
                                         clock_text(*rules.time_goal, 0))
                           : "Outlast the others";
  }
  if (goes_by_time(rules)) {
    return rules.line_goal
               ? fmt::format("Clear {} lines, fast", *rules.line_goal)
               : fmt::format("Dig through {} rows of garbage", rules.garbage_goal.value_or(0));
  }
  if (const auto time = rules.time_goal) {
    return "Score all you can in " + (*time % 1min == 0ms && *time > 1min
                                          ? fmt::format("{} minutes", *time / 1min)
                                          : clock_text(*time, 0));
  }
  return rules.mode == Mode::simple ? "No hold, no rush, no frills"
                                    : "Survive as the pieces speed up";
}

Overlay result_overlay(const pb::RoundEnded& result, const Rules& rules, PlayerId self) {
  if (result.aborted() || result.standings().empty()) {
    return {.headline = "ABORTED", .colour = theme::soft};
  }
  const pb::Standing& first = result.standings(0);
  if (result.standings_size() == 1) {
    const Stats stats{.score = first.stats().score(),
                      .lines = first.stats().lines(),
                      .garbage_cleared = first.stats().garbage_cleared()};
    return solo_result_overlay(rules, stats, Millis{first.time()});
  }
  const pb::Standing* taker = standing_of(result, PlayerId{result.series_winner_id()});
  const pb::Standing& best = taker != nullptr ? *taker : first;
  if (!first.won() && taker == nullptr) {
    const pb::Standing* own = standing_of(result, self);
    return {.headline =
                own != nullptr && own->place() > 1 ? ordinal(own->place()) + " PLACE" : "DRAW",
            .below = "Nobody wins the round"};
  }
  const std::string winner = best.team() > 0 ? fmt::format("Team {}", best.team()) : best.name();
  const bool series = result.series_over() && (best.wins() > 1 || !best.won());
  const bool at_time_limit = has_attacks(rules) && first.ending() == pb::ENDING_GOAL;
  Overlay overlay{.above = at_time_limit ? "TIME: MOST ATTACK WINS" : "",
                  .headline = "ROUND OVER",
                  .below = winner + (series               ? " wins the series"
                                     : has_attacks(rules) ? " wins the round"
                                                          : " wins the race")};
  if (const pb::Standing* own = standing_of(result, self)) {
    const bool crowd = result.standings_size() > 2 && own->team() == 0;
    const std::string lost = crowd ? ordinal(own->place()) + " PLACE" : "DEFEAT";
    const bool won = best.won() ? own->won() : own == &best;
    overlay.headline = won ? "VICTORY" : lost;
    overlay.colour = won ? theme::gold : theme::text;
  }
  return overlay;
}

std::optional<Overlay> overlay_for(const client::Session& session, const RoundDisplay& display,
                                   const SceneBoard& followed, Millis now) {
  const client::Round& round = *session.round();
  const Rules& rules = round.rules();
  const bool race = round.entrants().size() > 1 && !has_attacks(rules);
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
    return Overlay{.above = upper_case(title_of(name_of(rules.mode), race)),
                   .headline = round.entrants().size() > 1 ? std::to_string(seconds) : "READY",
                   .below = goal_of(rules),
                   .colour = theme::accent};
  }
  if (followed.view.phase == Phase::paused && !display.playing()) {
    return Overlay{.headline = "PAUSED"};
  }
  if (followed.view.phase == Phase::gameover && race) {
    Overlay overlay = solo_result_overlay(rules, followed.view.stats, followed.view.time);
    overlay.above = upper_case(ordinal(followed.place)) + " SO FAR";
    overlay.advice = "Left and right choose whom to watch";
    return overlay;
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
