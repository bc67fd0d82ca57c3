#include "tournament/results.hpp"

#include "tournament/progress.hpp"

#include <algorithm>

namespace linefall::server::tournament {
namespace {

constexpr int no_shows_allowed = 1;

/// Null unless it is being played, and is still at that step.
Series* series_at(Tournament& tournament, int index, int step) {
  const bool there =
      tournament.state == State::running && index >= 0 && index < std::ssize(tournament.series);
  Series* series = there ? &tournament.series[index] : nullptr;
  return there && series->state == SeriesState::playing && series->step == step ? series : nullptr;
}

void decide_by_wins(const Tournament& tournament, Series& series) {
  series.winner.reset();
  for (const int side : {0, 1}) {
    series.winner =
        series.sides.at(side).wins >= tournament.first_to(series) ? side : series.winner;
  }
  series.state = series.winner ? SeriesState::played : SeriesState::playing;
}

std::optional<Refusal> check_series(const Tournament& tournament, int index) {
  if (tournament.state == State::open || tournament.state == State::cancelled) {
    return wrong_state(sentence("tournament_not_running"));
  }
  if (index < 0 || index >= std::ssize(tournament.series) || tournament.series[index].order == 0) {
    return invalid(sentence("no_such_series", index + 1));
  }
  return std::nullopt;
}

/// The later rounds of a Swiss were paired by this one's results. False if one of them has begun.
bool drop_rounds_after(Tournament& tournament, int round) {
  const auto later = std::ranges::find_if(
      tournament.series, [&](const Series& series) { return series.round > round; });
  const bool intact = std::none_of(later, tournament.series.end(), has_begun);
  tournament.series.erase(later, tournament.series.end());
  return intact;
}

void bring_back_players(Tournament& tournament, const Series& series) {
  for (const Side& side : series.sides) {
    Entrant& entrant = tournament.entrants[side.entrant];
    entrant.exit = entrant.exit == Exit::deleted ? Exit::deleted : Exit::none;
    entrant.no_shows = 0;
  }
}

/// `change` takes a copy of the tournament and its series, and may refuse.
template <typename Change>
std::optional<Refusal> correct(Tournament& tournament, int index, const Change& change) {
  if (auto refusal = check_series(tournament, index)) {
    return refusal;
  }
  Tournament changed = tournament;
  Series& series = changed.series[index];
  const Series& before = tournament.series[index];
  if (std::optional<Refusal> refusal = change(changed, series)) {
    return refusal;
  }
  series.step = ++changed.steps;
  if (!series.over()) {
    series.attempt = before.over() ? series.step : series.attempt;
    bring_back_players(changed, series);
  }
  const bool same_result = series.over() == before.over() && series.winner == before.winner;
  const bool later_rounds_allow =
      same_result || changed.format != Format::swiss || drop_rounds_after(changed, series.round);
  if (!later_rounds_allow || !advance(changed)) {
    return wrong_state(sentence("later_series_depends"));
  }
  tournament = std::move(changed);
  return std::nullopt;
}

} // namespace

bool count_round(Tournament& tournament, const TournamentRound& round, std::int64_t match) {
  Series* series = series_at(tournament, round.series, round.step);
  if (series == nullptr) {
    return false;
  }
  for (Side& side : series->sides) {
    Entrant& entrant = tournament.entrants[side.entrant];
    side.wins += entrant.account == round.winner ? 1 : 0;
    entrant.no_shows = 0;
  }
  series->matches.push_back(match);
  series->step = ++tournament.steps;
  decide_by_wins(tournament, *series);
  advance(tournament);
  return true;
}

bool count_no_show(Tournament& tournament, int index, int step, std::array<bool, 2> absent) {
  Series* series = series_at(tournament, index, step);
  if (series == nullptr || tournament.paused) {
    return false;
  }
  for (const int side : {0, 1}) {
    Entrant& entrant = tournament.entrants[series->sides.at(side).entrant];
    entrant.no_shows = absent.at(side) ? entrant.no_shows + 1 : 0;
    entrant.exit = entrant.no_shows > no_shows_allowed ? Exit::no_shows : entrant.exit;
  }
  if (absent[0] != absent[1]) {
    series->winner = absent[0] ? 1 : 0;
  } else if (tournament.is_elimination()) {
    series->winner = series->sides[0].entrant < series->sides[1].entrant ? 0 : 1;
  }
  series->state = SeriesState::no_show;
  series->step = ++tournament.steps;
  advance(tournament);
  return true;
}

std::optional<Refusal> set_score(Tournament& tournament, int index, std::array<int, 2> wins) {
  return correct(tournament, index,
                 [&](Tournament& changed, Series& series) -> std::optional<Refusal> {
                   const int first_to = changed.first_to(series);
                   if (const auto [fewer, more] = std::minmax(wins[0], wins[1]);
                       fewer < 0 || more > first_to || fewer == first_to) {
                     return invalid(sentence("impossible_score", wins[0], wins[1], first_to));
                   }
                   series.sides[0].wins = wins[0];
                   series.sides[1].wins = wins[1];
                   series.score_set = true;
                   decide_by_wins(changed, series);
                   return std::nullopt;
                 });
}

std::optional<Refusal> award(Tournament& tournament, int index, AccountId winner) {
  return correct(tournament, index,
                 [&](Tournament& changed, Series& series) -> std::optional<Refusal> {
                   const auto entrant = changed.find(winner);
                   series.winner = entrant ? series.side_of(*entrant) : std::nullopt;
                   series.state = SeriesState::awarded;
                   if (!series.winner) {
                     return invalid(sentence("name_not_in_series"));
                   }
                   return std::nullopt;
                 });
}

std::optional<Refusal> replay(Tournament& tournament, int index) {
  return correct(tournament, index, [](Tournament& changed, Series& series) {
    restart(changed, series);
    return std::optional<Refusal>{};
  });
}

std::optional<Refusal> undo(Tournament& tournament, int index) {
  return correct(tournament, index,
                 [](Tournament& changed, Series& series) -> std::optional<Refusal> {
                   if (!series.over()) {
                     return wrong_state(sentence("series_has_no_result"));
                   }
                   for (Side& side : series.sides) {
                     if (side.wins >= changed.first_to(series)) {
                       --side.wins;
                       series.score_set = true;
                     }
                   }
                   decide_by_wins(changed, series);
                   return std::nullopt;
                 });
}

std::optional<Refusal> feature(Tournament& tournament, int index) {
  if (auto refusal = check_series(tournament, index)) {
    return refusal;
  }
  if (tournament.series[index].state != SeriesState::playing) {
    return wrong_state(sentence("featured_must_be_live"));
  }
  tournament.featured = index;
  return std::nullopt;
}

} // namespace linefall::server::tournament
