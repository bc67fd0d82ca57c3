#include "game/play/round_text.hpp"

#include "game/render/wording.hpp"
#include "language/translate.hpp"
#include "match/placings.hpp"

namespace linefall::game {

namespace {

std::string title_without_length(std::string_view mode) {
  constexpr auto titles = std::to_array<std::pair<std::string_view, std::string_view>>({
      // Translators: the modes of the game.
      {"marathon", translatable("Marathon")},
      {"sprint", translatable("Sprint")},
      {"ultra", translatable("Ultra")},
      {"dig", translatable("Dig")},
      {"versus", translatable("Versus")},
      {"simple", translatable("Simple")},
      {"league", translatable("League")},
  });
  for (const auto& [name, title] : titles) {
    if (name == mode) {
      return std::string{tr(title)};
    }
  }
  return capitalised(mode);
}

std::string place_headline(int place) {
  // Translators: {} is a place, such as 2nd.
  return tr("{} PLACE", ordinal(place));
}

std::string victory_sentence(const std::string& winner, const Rules& rules, bool series) {
  if (series) {
    return tr("{} wins the series", winner);
  }
  return has_attacks(rules) ? tr("{} wins the round", winner) : tr("{} wins the race", winner);
}

} // namespace

Overlay solo_result_overlay(const Rules& rules, const Stats& stats, Millis time) {
  // Translators: {1} is the score, with its digits in groups.
  std::string outcome = tr_n("{1} point", "{1} points", stats.score, grouped(stats.score));
  bool reached = rules.time_goal && time >= *rules.time_goal;
  if (const int goal = race_goal(rules); goal > 0) {
    const std::int64_t done = progress_of(rules, stats);
    reached = done >= goal;
    outcome =
        reached ? clock_text(time, 3) : tr_n("{1} of {0} line", "{1} of {0} lines", goal, done);
  }
  const std::string_view finish = goes_by_time(rules) ? tr("FINISHED") : tr("TIME!");
  return {.above = upper_case(title_of(rules.mode)),
          .headline = std::string{reached ? finish : tr("GAME OVER")},
          .below = outcome,
          .colour = reached ? theme::accent : theme::text};
}

std::string title_of(Mode mode) {
  return title_of(name_of(mode), false);
}

std::string title_of(std::string_view mode, bool race) {
  const std::size_t digits = std::min(mode.find_first_of("0123456789"), mode.size());
  std::string title = title_without_length(mode.substr(0, digits));
  if (digits < mode.size()) {
    title.append(" ").append(mode.substr(digits));
  }
  // Translators: {} is a mode, such as Sprint.
  return race ? tr("{} race", title) : title;
}

std::string side_name(int team, const std::string& player) {
  return team > 0 ? tr("Team {}", team) : player;
}

Piece emblem_of(Mode mode) {
  constexpr std::array<Piece, all_modes.size()> emblems{Piece::t, Piece::i, Piece::l, Piece::s,
                                                        Piece::z, Piece::o, Piece::j, Piece::i,
                                                        Piece::i, Piece::s, Piece::s};
  return emblems[index_of(mode)];
}

std::string goal_of(const Rules& rules) {
  if (has_attacks(rules)) {
    // Translators: {} is a length of time, such as 15:00.
    return rules.time_goal
               ? tr("Outlast the others, or attack most in {}", clock_text(*rules.time_goal, 0))
               : std::string{tr("Outlast the others")};
  }
  if (goes_by_time(rules)) {
    return rules.line_goal ? tr_n("Clear {} line, fast", "Clear {} lines, fast", *rules.line_goal)
                           : tr_n("Dig through {} row of garbage", "Dig through {} rows of garbage",
                                  rules.garbage_goal.value_or(0));
  }
  if (const auto time = rules.time_goal) {
    return *time % 1min == 0ms && *time > 1min
               ? tr_n("Score all you can in {} minute", "Score all you can in {} minutes",
                      *time / 1min)
               : tr("Score all you can in {}", clock_text(*time, 0));
  }
  return std::string{rules.mode == Mode::simple ? tr("No hold, no rush, no frills")
                                                : tr("Survive as the pieces speed up")};
}

Overlay result_overlay(const pb::RoundEnded& result, const Rules& rules, PlayerId self) {
  if (result.aborted() || result.standings().empty()) {
    return {.headline = std::string{tr("ABORTED")}, .colour = theme::soft};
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
    return {.headline = own != nullptr && own->place() > 1 ? place_headline(own->place())
                                                           : std::string{tr("DRAW")},
            .below = std::string{tr("Nobody wins the round")}};
  }
  const bool series = result.series_over() && (best.wins() > 1 || !best.won());
  const bool at_time_limit = has_attacks(rules) && first.ending() == pb::ENDING_GOAL;
  Overlay overlay{.above = std::string{at_time_limit ? tr("TIME: MOST ATTACK WINS") : ""},
                  .headline = std::string{tr("ROUND OVER")},
                  .below = victory_sentence(side_name(best.team(), best.name()), rules, series)};
  if (const pb::Standing* own = standing_of(result, self)) {
    const bool crowd = result.standings_size() > 2 && own->team() == 0;
    const std::string lost = crowd ? place_headline(own->place()) : std::string{tr("DEFEAT")};
    const bool won = best.won() ? own->won() : own == &best;
    overlay.headline = won ? std::string{tr("VICTORY")} : lost;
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
    return Overlay{.headline = std::string{tr("OFFLINE")},
                   .below = std::string{tr("Reconnecting…")},
                   .colour = theme::warning,
                   .in_play = true};
  }
  if (followed.view.phase == Phase::idle && display.countdown(now) > 0ms) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(display.countdown(now)).count();
    return Overlay{.above = upper_case(title_of(name_of(rules.mode), race)),
                   .headline = round.entrants().size() > 1
                                   ? std::to_string(seconds)
                                   : std::string{tr_in("before a solo game starts", "READY")},
                   .below = goal_of(rules),
                   .colour = theme::accent,
                   .in_play = true,
                   .counting = round.entrants().size() > 1};
  }
  if (followed.view.phase == Phase::paused && !display.playing()) {
    return Overlay{.headline = std::string{tr("PAUSED")}};
  }
  if (followed.view.phase == Phase::gameover && race) {
    Overlay overlay = solo_result_overlay(rules, followed.view.stats, followed.view.time);
    // Translators: {} is a place in a race that others are still running, such as 2ND.
    overlay.above = tr("{} SO FAR", upper_case(ordinal(followed.place)));
    overlay.advice = tr("Left and right choose whom to watch");
    return overlay;
  }
  if (followed.view.phase == Phase::gameover && round.entrants().size() > 2) {
    const std::string by = display.knocked_out_by(PlayerId{followed.id});
    return Overlay{.headline = std::string{tr("KNOCKED OUT")},
                   .below = by.empty() ? std::string{tr("The round goes on")}
                                       : tr_in("knocked out", "by {}", by),
                   .colour = theme::danger,
                   .advice = std::string{tr("Left and right choose whom to watch")}};
  }
  return std::nullopt;
}

} // namespace linefall::game
