#include "tournament/standings.hpp"

#include "tournament/progress.hpp"

#include <algorithm>

namespace linefall::server::tournament {
namespace {

bool counts(const Series& series) {
  return series.over() && series.state != SeriesState::bye;
}

/// A higher merit is a better place.
template <typename Merit> std::vector<int> places_by(const std::vector<Merit>& merits) {
  std::vector<int> places;
  places.reserve(merits.size());
  for (const Merit& own : merits) {
    places.push_back(1 + static_cast<int>(std::ranges::count_if(
                             merits, [&](const Merit& other) { return other > own; })));
  }
  return places;
}

/// The places of those who are out are the same whoever wins the rest, so the rest are made up.
std::vector<int> elimination_places(const Tournament& tournament) {
  Tournament ended = tournament;
  while (ended.state == State::running) {
    for (Series& series : ended.series) {
      if (series.state == SeriesState::playing) {
        series.state = SeriesState::awarded;
        series.winner = 0;
      }
    }
    advance(ended);
  }
  std::vector<int> losses(ended.entrants.size());
  // The champion never goes out, and keeps a value above all others.
  std::vector<std::pair<Stage, int>> last_rounds(ended.entrants.size(), {Stage::group, 0});
  for (const Series& series : ended.series) {
    const int loser = counts(series) ? series.sides.at(1 - *series.winner).entrant : nobody;
    if (loser != nobody && ++losses[loser] == lives_in(ended)) {
      last_rounds[loser] = {series.stage, series.round};
    }
  }
  std::vector<int> places = places_by(last_rounds);
  for (std::size_t entrant = 0; const Standing& standing : standings_of(tournament)) {
    const bool known = tournament.over() || standing.losses == lives_in(tournament);
    places[entrant] = known ? places[entrant] : 0;
    ++entrant;
  }
  return places;
}

std::vector<int> group_places(const Tournament& tournament) {
  const std::vector<Standing> standings = standings_of(tournament);
  std::vector<int> wins_among_equals(standings.size());
  for (const Series& series : tournament.series) {
    if (counts(series) && series.winner &&
        standings[series.sides[0].entrant].wins == standings[series.sides[1].entrant].wins) {
      ++wins_among_equals[series.sides.at(*series.winner).entrant];
    }
  }
  const bool swiss = tournament.format == Format::swiss;
  std::vector<std::tuple<bool, int, int, int>> merits;
  for (std::size_t entrant = 0; entrant < standings.size(); ++entrant) {
    const Standing& own = standings[entrant];
    merits.emplace_back(tournament.entrants[entrant].exit != Exit::disqualified, own.wins,
                        swiss ? own.buchholz : wins_among_equals[entrant],
                        swiss ? 0 : own.round_lead);
  }
  return places_by(merits);
}

} // namespace

std::vector<Standing> standings_of(const Tournament& tournament) {
  std::vector<Standing> all(tournament.entrants.size());
  std::vector<bool> has_series(all.size());
  const bool swiss = tournament.format == Format::swiss;
  for (int index = 0; index < std::ssize(tournament.series); ++index) {
    const Series& series = tournament.series[index];
    for (const int side : {0, 1}) {
      const int entrant = series.sides.at(side).entrant;
      if (entrant < 0) {
        continue;
      }
      Standing& own = all[entrant];
      if (counts(series) || (series.over() && swiss)) {
        ++(series.winner == side ? own.wins : own.losses);
      }
      own.had_bye = own.had_bye || (swiss && series.state == SeriesState::bye);
      own.round_lead += series.sides.at(side).wins - series.sides.at(1 - side).wins;
      own.playing =
          series.state == SeriesState::playing && !tournament.over() ? index : own.playing;
      has_series[entrant] = has_series[entrant] || !series.over();
    }
  }
  for (const Series& series : tournament.series) {
    if (swiss && counts(series)) {
      all[series.sides[0].entrant].buchholz += all[series.sides[1].entrant].wins;
      all[series.sides[1].entrant].buchholz += all[series.sides[0].entrant].wins;
    }
  }
  const bool more_rounds = tournament.series.empty() ||
                           (swiss && tournament.series.back().round < tournament.spec.rounds());
  for (std::size_t entrant = 0; entrant < all.size(); ++entrant) {
    const bool plays_on = tournament.is_elimination() ? all[entrant].losses < lives_in(tournament)
                                                      : has_series[entrant] || more_rounds;
    all[entrant].done =
        tournament.over() || tournament.entrants[entrant].exit != Exit::none || !plays_on;
  }
  return all;
}

std::vector<int> places_of(const Tournament& tournament) {
  if (tournament.state == State::open || tournament.state == State::cancelled) {
    return std::vector<int>(tournament.entrants.size());
  }
  return tournament.is_elimination() ? elimination_places(tournament) : group_places(tournament);
}

} // namespace linefall::server::tournament
