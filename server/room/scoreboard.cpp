#include "room/scoreboard.hpp"

namespace linefall::server {

int Scoreboard::team_of(const Identity& identity) const {
  if (current_.in_progress()) {
    return current_.team_of(identity);
  }
  return suspended_ ? suspended_->team_of(identity) : 0;
}

void Scoreboard::lineup_changed(const Lineup& lineup) {
  if (suspended_ && count_sides(lineup) >= 2 && suspended_->accepts(lineup)) {
    before_change();
    current_ = std::move(*suspended_);
    suspended_.reset();
    announcer_.announce_sparingly(sentence("series_resumed"));
  } else if (!current_.begun()) {
    current_ = Series{current_.number()}; // It may have the sides of a round that was aborted.
  } else if (!current_.accepts(lineup)) {
    if (!current_.over()) {
      suspended_ = current_;
      announcer_.announce_sparingly(sentence("series_restarted"));
    }
    start_new_series();
  }
}

void Scoreboard::countdown_begins() {
  if (current_.over()) {
    start_new_series();
  }
}

void Scoreboard::replace(Series series) {
  before_change();
  suspended_.reset();
  current_ = std::move(series);
}

void Scoreboard::start_new_series() {
  before_change();
  current_ = Series{++last_number_};
}

void Scoreboard::begin_round(const Lineup& lineup) {
  lineup_changed(lineup);
  // The host may have given someone the series during the countdown.
  countdown_begins();
  current_.begin_round(lineup);
}

std::optional<std::size_t> Scoreboard::end_round(const Lineup& lineup, pb::RoundEnded& result,
                                                 SeriesGoal goal) {
  if (spectators_.delayed()) { // The result is the next message that the feed is given.
    earlier_.push_back({current_, spectators_.queued() + 1, true});
  }
  if (!result.aborted()) {
    suspended_.reset();
  }
  return current_.end_round(lineup, result, goal);
}

void Scoreboard::set_wins(const Lineup& lineup, const Contestant& whose, int wins,
                          SeriesGoal goal) {
  before_change();
  suspended_.reset();
  current_.set_wins(lineup, whose, wins, goal);
}

void Scoreboard::change_identity(const Identity& from, const Identity& to,
                                 const std::string& name) {
  current_.change_identity(from, to, name);
  if (suspended_) {
    suspended_->change_identity(from, to, name);
  }
  for (Earlier& earlier : earlier_) {
    earlier.series.change_identity(from, to, name);
  }
}

void Scoreboard::before_change() {
  announcer_.state_changed();
  const std::uint64_t until = spectators_.queued();
  if (until > spectators_.released() && (earlier_.empty() || earlier_.back().until < until)) {
    earlier_.push_back({current_, until});
  }
}

bool Scoreboard::result_hidden() const {
  return std::ranges::any_of(earlier_, &Earlier::ends_with_result);
}

void Scoreboard::follow_feed() {
  while (!earlier_.empty() && earlier_.front().until <= spectators_.released()) {
    earlier_.pop_front();
    announcer_.state_changed();
  }
}

} // namespace linefall::server
