// A room's series over time: which one is being played, when a new one starts, and which score the
// spectators of a delayed room may see yet.
#pragma once

#include "room/announcer.hpp"
#include "room/series.hpp"
#include "round/feed.hpp"

namespace linefall::server {

class Scoreboard {
public:
  Scoreboard(Announcer& announcer, const Feed& spectators, Series first)
      : announcer_{announcer}, spectators_{spectators}, current_{std::move(first)},
        last_number_{current_.number()} {}

  const Series& current() const { return current_; }

  /// There is a score that someone who has dropped out would want to come back to.
  bool in_progress() const { return current_.in_progress() || suspended_; }

  /// The team that they should sit in again; 0 for any.
  int team_of(const Identity& identity) const;

  /// Call it between rounds. It starts a new series if the present one does not accept the lineup.
  /// If the old lineup is back before a round has been counted, the old series goes on.
  void lineup_changed(const Lineup& lineup);

  /// Clears a series that is over.
  void countdown_begins();
  /// For a room whose score is kept elsewhere. Call it between rounds.
  void replace(Series series);

  // As for a Series.
  void begin_round(const Lineup& lineup);
  std::optional<std::size_t> end_round(const Lineup& lineup, pb::RoundEnded& result,
                                       SeriesGoal goal);
  void concede(PlayerId board) { current_.concede(board); }
  void set_wins(const Lineup& lineup, const Contestant& whose, int wins, SeriesGoal goal);
  void change_identity(const Identity& from, const Identity& to, const std::string& name);
  void round_stored(const std::string& match_key, bool listed) {
    current_.round_stored(match_key, listed);
  }

  /// The spectators' feed has not reached the latest change of the score.
  bool spectators_behind() const { return !earlier_.empty(); }

  /// The feed has not even shown the end of a round that is over.
  bool result_hidden() const;

  const Series& seen_by_spectators() const {
    return earlier_.empty() ? current_ : earlier_.front().series;
  }

  /// Lets the spectators see each change that their feed has reached.
  void follow_feed();

private:
  /// A score that spectators see until their feed has released `until` messages.
  struct Earlier {
    Series series;
    std::uint64_t until = 0;
    bool ends_with_result = false;
  };

  void before_change();
  void start_new_series();

  Announcer& announcer_;
  const Feed& spectators_;
  Series current_;
  std::optional<Series> suspended_;
  std::uint32_t last_number_;
  std::list<Earlier> earlier_;
};

} // namespace linefall::server
