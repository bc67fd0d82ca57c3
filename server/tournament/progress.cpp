#include "tournament/progress.hpp"

#include "tournament/swiss.hpp"

#include <algorithm>

namespace linefall::server::tournament {
namespace {

/// One pass over the series, in their order.
class Pass {
public:
  explicit Pass(Tournament& tournament)
      : tournament_{tournament}, losses_(tournament.entrants.size()),
        busy_(tournament.entrants.size()) {}

  /// As advance().
  bool run() {
    bool intact = true;
    for (Series& series : tournament_.series) {
      const std::array entrants{entrant_for(series.sides[0]), entrant_for(series.sides[1])};
      if (entrants != std::array{series.sides[0].entrant, series.sides[1].entrant}) {
        intact = intact && !has_begun(series);
        restart(tournament_, series);
        series.order = 0;
        series.sides[0].entrant = entrants[0];
        series.sides[1].entrant = entrants[1];
      }
      if (!series.over()) {
        update_state(series);
      }
      if (series.winner && series.state != SeriesState::bye) {
        ++losses_[entrants.at(1 - *series.winner)];
      }
    }
    return intact;
  }

private:
  int entrant_for(const Side& side) const {
    if (side.source == Source::entrant) {
      return side.from;
    }
    const Series& earlier = tournament_.series[side.from];
    if (!earlier.winner) {
      return unknown;
    }
    if (side.source == Source::winner_of) {
      return earlier.sides.at(*earlier.winner).entrant;
    }
    const int loser = earlier.sides.at(1 - *earlier.winner).entrant;
    return loser != nobody && losses_[loser] < lives_in(tournament_) ? loser : nobody;
  }

  bool has_left(int entrant) const { return tournament_.entrants[entrant].exit != Exit::none; }

  void update_state(Series& series) {
    const int one = series.sides[0].entrant;
    const int other = series.sides[1].entrant;
    if (one == unknown || other == unknown) {
      return;
    }
    if (one == nobody || other == nobody) {
      series.winner = one == nobody ? 1 : 0;
      series.state = SeriesState::bye;
    } else if (has_left(one) || has_left(other)) {
      if (has_left(one) != has_left(other)) {
        series.winner = has_left(one) ? 1 : 0;
      } else if (tournament_.is_elimination()) {
        series.winner = one < other ? 0 : 1;
      }
      change_state(series, SeriesState::walkover);
    } else {
      change_state(series,
                   busy_[one] || busy_[other] ? SeriesState::waiting : SeriesState::playing);
      busy_[one] = busy_[other] = true;
    }
  }

  void change_state(Series& series, SeriesState state) {
    if (std::exchange(series.state, state) != state) {
      series.step = ++tournament_.steps;
      series.order = series.order == 0 ? series.step : series.order;
    }
  }

  Tournament& tournament_;
  std::vector<int> losses_;
  std::vector<bool> busy_; // In an earlier series that is not over.
};

bool add_swiss_round(Tournament& tournament) {
  const int played = tournament.series.empty() ? 0 : tournament.series.back().round;
  if (tournament.format != Format::swiss || played >= tournament.spec.rounds() ||
      tournament.count_remaining() < 2) {
    return false;
  }
  for (const Pairing& pairing : next_swiss_round(tournament)) {
    tournament.series.push_back(group_series(played + 1, pairing));
  }
  return true;
}

/// It stays on a series to its end. The next is the one with the best seeds.
void choose_featured(Tournament& tournament) {
  const auto is_playing = [&](int index) {
    return index < std::ssize(tournament.series) &&
           tournament.series[index].state == SeriesState::playing;
  };
  if (tournament.featured && is_playing(*tournament.featured)) {
    return;
  }
  const auto seeds = [&](int index) {
    const Series& series = tournament.series[index];
    return series.sides[0].entrant + series.sides[1].entrant;
  };
  tournament.featured.reset();
  for (int index = 0; index < std::ssize(tournament.series); ++index) {
    if (is_playing(index) && (!tournament.featured || seeds(index) < seeds(*tournament.featured))) {
      tournament.featured = index;
    }
  }
}

} // namespace

bool has_begun(const Series& series) {
  return !series.matches.empty() || series.score_set || series.state == SeriesState::awarded ||
         series.state == SeriesState::no_show;
}

void restart(Tournament& tournament, Series& series) {
  series.sides[0].wins = series.sides[1].wins = 0;
  series.state = SeriesState::waiting;
  series.winner.reset();
  series.matches.clear();
  series.score_set = false;
  series.attempt = series.step = ++tournament.steps;
}

int lives_in(const Tournament& tournament) {
  return tournament.format == Format::double_elimination ? 2 : 1;
}

bool advance(Tournament& tournament) {
  const auto all_over = [&] { return std::ranges::all_of(tournament.series, &Series::over); };
  const bool intact = Pass{tournament}.run();
  while (all_over() && add_swiss_round(tournament)) {
    Pass{tournament}.run();
  }
  tournament.state = all_over() ? State::finished : State::running;
  tournament.paused = tournament.paused && !tournament.over();
  choose_featured(tournament);
  return intact;
}

} // namespace linefall::server::tournament
