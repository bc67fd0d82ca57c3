#include "room/series.hpp"

#include <set>
#include <utility>

namespace linefall::server {
namespace {

/// A long series in a room where people come and go starts afresh once it has had this many.
constexpr std::size_t most_players = 1000;

} // namespace

int count_sides(const Lineup& lineup) {
  std::set<int> teams;
  for (const Contestant& contestant : lineup) {
    teams.insert(contestant.team);
  }
  teams.erase(0);
  return static_cast<int>(std::ssize(teams) + std::ranges::count(lineup, 0, &Contestant::team));
}

Series::Series(const pb::StoredSeries& from)
    : number_{from.number()}, revision_{from.revision()}, score_set_{from.score_set()},
      had_guest_{from.had_guest()}, key_{from.key()}, listed_{!from.unlisted()} {
  for (const pb::StoredSeries::Side& side : from.sides()) {
    sides_.push_back({.team = side.team(), .wins = side.wins()});
    for (const pb::StoredSeries::Player& player : side.players()) {
      sides_.back().players.push_back({identity_from(player.identity()), player.name()});
      if (player.has_deleted_account()) {
        sides_.back().players.back().deleted_account = AccountId{player.deleted_account()};
      }
      side_by_identity_[identity_from(player.identity())] = sides_.size() - 1;
    }
  }
  if (from.has_winner()) {
    winner_ = from.winner();
  }
}

bool Series::accepts(const Lineup& lineup) const {
  std::set<std::size_t> returning; // The sides of which someone is in the lineup.
  for (const Contestant& contestant : lineup) {
    if (const auto found = side_by_identity_.find(contestant.identity);
        found != side_by_identity_.end()) {
      if (sides_[found->second].team != contestant.team) {
        return false;
      }
      returning.insert(found->second);
    }
  }
  const int sides = count_sides(lineup);
  if (sides < 2 || std::ssize(returning) == sides) {
    return side_by_identity_.size() <= most_players;
  }
  // Some side is all newcomers. It may join a larger room, but not take another's place.
  const bool replaces_a_team = std::ranges::any_of(lineup, [&](const Contestant& contestant) {
    const auto side = side_of(contestant.identity, contestant.team);
    return side && !returning.contains(*side);
  });
  const bool replaces_a_duellist = sides == 2 || (sides_.size() == 2 && returning.size() < 2);
  return !returning.empty() && !replaces_a_team && !replaces_a_duellist &&
         side_by_identity_.size() <= most_players;
}

std::optional<std::size_t> Series::side_of(const Identity& identity, int team) const {
  if (const auto found = side_by_identity_.find(identity); found != side_by_identity_.end()) {
    return found->second;
  }
  const auto found = team == 0 ? sides_.end() : std::ranges::find(sides_, team, &Side::team);
  return found == sides_.end() ? std::nullopt : std::optional<std::size_t>{found - sides_.begin()};
}

int Series::wins_of(const Identity& identity, int team) const {
  const auto side = side_of(identity, team);
  return side ? sides_[*side].wins : 0;
}

int Series::team_of(const Identity& identity) const {
  const auto side = side_of(identity, 0);
  return side ? sides_[*side].team : 0;
}

std::size_t Series::add(const Contestant& contestant) {
  const std::size_t side = side_of(contestant.identity, contestant.team).value_or(sides_.size());
  if (side == sides_.size()) {
    sides_.push_back({.team = contestant.team});
  }
  if (side_by_identity_.emplace(contestant.identity, side).second) {
    sides_[side].players.push_back({contestant.identity, contestant.name});
  }
  return side;
}

/// Those whose only round was aborted have not played in the series.
void Series::forget_newcomers() {
  for (std::size_t index = 0; index < sides_.size(); ++index) {
    std::vector<Player>& players = sides_[index].players;
    while (players.size() >
           (index < players_before_round_.size() ? players_before_round_[index] : 0)) {
      side_by_identity_.erase(players.back().identity);
      players.pop_back();
    }
  }
  sides_.resize(players_before_round_.size());
}

void Series::begin_round(const Lineup& lineup) {
  players_before_round_.clear();
  for (const Side& side : sides_) {
    players_before_round_.push_back(side.players.size());
  }
  for (const Contestant& contestant : lineup) {
    side_by_board_[contestant.id] = add(contestant);
    had_guest_ = had_guest_ || !contestant.identity.account;
  }
}

bool Series::leads_by(std::size_t side, int lead) const {
  const int wins = sides_[side].wins;
  return wins >= lead && std::ranges::count_if(sides_, [&](const Side& each) {
                           return each.wins + lead > wins;
                         }) == 1;
}

void Series::concede(PlayerId board) {
  conceded_by_ = conceded_by_.value_or(board);
}

std::optional<std::size_t> Series::end_round(const Lineup& lineup, pb::RoundEnded& result,
                                             SeriesGoal goal) {
  const auto conceded_by = std::exchange(conceded_by_, std::nullopt);
  const auto side_by_board = std::exchange(side_by_board_, {});
  std::optional<std::size_t> round_winner;
  if (!result.aborted()) {
    ++revision_;
    if (const pb::Standing& first = result.standings(0); first.won()) {
      round_winner = side_by_board.at(PlayerId{first.player_id()});
      const int wins = ++sides_[*round_winner].wins;
      // After `first_to` has been lowered, another side may have as many.
      winner_ = wins >= goal.first_to && leads_by(*round_winner, goal.win_by) ? round_winner
                                                                              : std::nullopt;
    }
    for (const auto& [board, side] : side_by_board) {
      if (conceded_by && !over() && board != conceded_by) {
        winner_ = side;
      }
      if (winner_ == side && result.series_winner_id() == 0) {
        result.set_series_winner_id(to_wire(board));
      }
    }
  }
  for (pb::Standing& standing : *result.mutable_standings()) {
    const Contestant& contestant =
        *std::ranges::find(lineup, PlayerId{standing.player_id()}, &Contestant::id);
    // A round that was called off in its countdown has not noted its boards' sides.
    const auto side = side_by_board.find(contestant.id);
    standing.set_wins(side != side_by_board.end() ? sides_[side->second].wins
                                                  : wins_of(contestant.identity, contestant.team));
  }
  if (result.aborted() && !side_by_board.empty()) {
    forget_newcomers();
  }
  result.set_series_over(over() && !result.aborted());
  result.set_series(number_);
  return round_winner;
}

void Series::set_wins(const Lineup& lineup, const Contestant& whose, int wins, SeriesGoal goal) {
  for (const Contestant& contestant : lineup) {
    add(contestant);
  }
  const std::size_t side = add(whose);
  sides_[side].wins = wins;
  if (wins >= goal.first_to && (goal.win_by == 1 || leads_by(side, goal.win_by))) {
    winner_ = side;
  } else if (winner_ == side) {
    winner_.reset();
  }
  score_set_ = true;
  ++revision_;
}

void Series::change_identity(const Identity& from, const Identity& to, const std::string& name) {
  const auto found = side_by_identity_.find(from);
  if (found == side_by_identity_.end() || (from != to && side_by_identity_.contains(to))) {
    return;
  }
  const std::size_t side = found->second;
  side_by_identity_.erase(found);
  side_by_identity_[to] = side;
  Player& player = *std::ranges::find(sides_[side].players, from, &Player::identity);
  const std::optional<AccountId> last_account =
      from.account ? from.account : player.deleted_account;
  player = {to, name, to.account ? std::nullopt : last_account};
}

void Series::round_stored(const std::string& match_key, bool listed) {
  key_ = key_.empty() ? match_key : key_;
  listed_ = listed_ && listed;
}

SeriesRecord Series::record(const std::string& room, SeriesGoal goal, Millis date) const {
  SeriesRecord record{.key = key_,
                      .revision = revision_,
                      .date = date,
                      .room = room,
                      .listed = listed_,
                      .first_to = goal.first_to,
                      .win_by = goal.win_by,
                      .score_set = score_set_,
                      .winner = winner_};
  for (const Side& side : sides_) {
    record.sides.push_back({.team = side.team, .wins = side.wins});
    for (const Player& player : side.players) {
      record.sides.back().players.push_back(
          {player.deleted_account ? player.deleted_account : player.identity.account, player.name});
    }
  }
  return record;
}

pb::StoredSeries Series::stored() const {
  pb::StoredSeries out;
  out.set_number(number_);
  out.set_revision(revision_);
  out.set_score_set(score_set_);
  out.set_had_guest(had_guest_);
  out.set_key(key_);
  out.set_unlisted(!listed_);
  if (winner_) {
    out.set_winner(*winner_);
  }
  for (const Side& side : sides_) {
    pb::StoredSeries::Side& stored_side = *out.add_sides();
    stored_side.set_team(side.team);
    stored_side.set_wins(side.wins);
    for (const Player& player : side.players) {
      pb::StoredSeries::Player& stored_player = *stored_side.add_players();
      *stored_player.mutable_identity() = server::stored(player.identity);
      stored_player.set_name(player.name);
      if (player.deleted_account) {
        stored_player.set_deleted_account(static_cast<std::int64_t>(*player.deleted_account));
      }
    }
  }
  return out;
}

} // namespace linefall::server
