// The rounds that the same opponents play until one side has the wins that the room asks for. It is
// a plain value, which knows its players by their identities.
#pragma once

#include "players/identity.hpp"
#include "room/settings.hpp"

#include <map>

namespace linefall::server {

struct Contestant {
  PlayerId id{};
  Identity identity;
  std::string name;
  int team = 0; ///< 0 without teams.
};

/// Those who play in a round, or who would if it began now.
using Lineup = std::vector<Contestant>;

/// How many opposing players or teams it has.
int count_sides(const Lineup& lineup);

class Series {
public:
  explicit Series(std::uint32_t number = 1) : number_{number} {}
  explicit Series(const pb::StoredSeries& from);

  /// Tells this series from the room's others.
  std::uint32_t number() const { return number_; }

  /// A round has been counted, or the host has set the score.
  bool begun() const { return revision_ > 0; }
  bool over() const { return winner_.has_value(); }
  bool in_progress() const { return begun() && !over(); }

  /// False if the lineup needs a new series: a duel has a new opponent, or the teams have changed.
  bool accepts(const Lineup& lineup) const;

  /// Someone who has not played yet has the wins of the team that they have joined.
  int wins_of(const Identity& identity, int team) const;

  /// 0 for someone who has not played for a team.
  int team_of(const Identity& identity) const;

  /// Gives each newcomer a side, and notes which side each board plays for.
  void begin_round(const Lineup& lineup);

  /// Counts the round unless it was aborted, and writes the score into the result. Returns the
  /// side that won it.
  std::optional<std::size_t> end_round(const Lineup& lineup, pb::RoundEnded& result,
                                       SeriesGoal goal);

  /// In a duel's round: when it ends, the series goes to this board's opponent, whatever the score.
  void concede(PlayerId board);

  /// One of its rounds has had a player without a claimed name.
  bool had_guest() const { return had_guest_; }

  /// How often its score has changed.
  int revision() const { return revision_; }

  /// `whose` is one of the lineup. With enough wins they take the series.
  void set_wins(const Lineup& lineup, const Contestant& whose, int wins, SeriesGoal goal);

  /// The same person is now known as `to`. If `to` already has a side, that is the one they keep.
  void change_identity(const Identity& from, const Identity& to, const std::string& name);

  /// Of its row in the database. Empty until one of its rounds is stored.
  const std::string& key() const { return key_; }

  /// One of its rounds is being stored. If any was in an unlisted room, the series is unlisted.
  void round_stored(const std::string& match_key, bool listed);

  SeriesRecord record(const std::string& room, SeriesGoal goal, Millis date) const;
  pb::StoredSeries stored() const;

private:
  struct Player {
    Identity identity;
    std::string name;
    std::optional<AccountId> deleted_account; ///< With one, the name must not be stored.
  };
  struct Side {
    int team = 0;
    int wins = 0;
    std::vector<Player> players;
  };

  std::optional<std::size_t> side_of(const Identity& identity, int team) const;
  bool leads_by(std::size_t side, int lead) const;
  void forget_newcomers();
  std::size_t add(const Contestant& contestant);

  std::uint32_t number_;
  std::vector<Side> sides_;
  std::map<Identity, std::size_t> side_by_identity_;
  std::map<PlayerId, std::size_t> side_by_board_; // Of the round that is being played.
  std::optional<std::size_t> winner_;
  std::optional<PlayerId> conceded_by_;
  std::vector<std::size_t> players_before_round_; // For each side that there was.
  int revision_ = 0;                              // Rises with each change of the score.
  bool score_set_ = false;
  bool had_guest_ = false;
  std::string key_;
  bool listed_ = true;
};

} // namespace linefall::server
