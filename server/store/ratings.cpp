#include "store/ratings.hpp"

#include "store/accounts.hpp"
#include "store/glicko.hpp"

#include <cmath>

namespace linefall::server::ratings {
namespace {

constexpr Millis rating_period = 24h;

/// Wins over one name are repeats until this long has passed without one.
constexpr Millis repeat_memory = 24h;
constexpr double least_weight = 0.2;

Rating rating_on(Database& database, std::optional<AccountId> account, Millis date) {
  const auto row = database.find(
      "SELECT rating, deviation, volatility, games, date FROM ratings WHERE player = $1",
      {account});
  if (!row) {
    return {};
  }
  const Millis rest = std::max(date - Millis{row->whole("date")}, Millis{});
  return rested(accounts::rating_in(*row), rest / rating_period);
}

/// Notes a win, and returns how much it counts: 1, then 1/2, 1/3 and so on for repeats. A win the
/// other way takes one repeat back.
double weigh_win(Database& database, AccountId winner, AccountId loser, Millis date) {
  database.run(
      "DELETE FROM recent_wins WHERE winner IN ($1, $2) AND loser IN ($1, $2) AND date < $3",
      {winner, loser, date - repeat_memory});
  if (database.find("UPDATE recent_wins SET wins = wins - 1 "
                    "WHERE winner = $1 AND loser = $2 AND wins > 0 RETURNING wins",
                    {loser, winner})) {
    return 1;
  }
  const ResultRows counted = database.run(R"sql(
INSERT INTO recent_wins (winner, loser, wins, date) VALUES ($1, $2, 1, $3)
ON CONFLICT (winner, loser) DO UPDATE SET wins = recent_wins.wins + 1, date = $3 RETURNING wins)sql",
                                          {winner, loser, date});
  return std::max(1 / static_cast<double>(counted.at(0).whole("wins")), least_weight);
}

std::optional<std::size_t> winner_of(const MatchRecord& record) {
  const auto won =
      std::ranges::find_if(record.lines, [](const auto& line) { return line.standing.won(); });
  return record.set_winner || won == record.lines.end() ? record.set_winner
                                                        : won - record.lines.begin();
}

} // namespace

// Each rated match is a rating period of its own, and so is each whole day without one.
void rate(Database& database, std::int64_t match, const MatchRecord& record, const Owners& owners) {
  const std::array before{rating_on(database, owners.at(0), record.date),
                          rating_on(database, owners.at(1), record.date)};
  const auto winner = winner_of(record);
  // Leaving early always costs in full.
  const bool real_win =
      winner && owners[0] && owners[1] && !record.lines[*winner].opponent_left_early;
  const double weight =
      real_win ? weigh_win(database, *owners[*winner], *owners[1 - *winner], record.date) : 1;
  for (std::size_t board = 0; board < before.size(); ++board) {
    if (!owners[board] || record.lines[board].opponent_left_early) {
      continue;
    }
    const bool won = winner == board;
    Rating after = rated(before[board], std::array{Bout{before[1 - board], won      ? 1
                                                                           : winner ? 0
                                                                                    : 0.5}});
    after.value = std::lerp(before[board].value, after.value, weight);
    after.deviation = std::lerp(before[board].deviation, after.deviation, weight);
    database.run(R"sql(
INSERT INTO ratings (player, bot, rating, deviation, volatility, games, wins, date)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
ON CONFLICT (player) DO UPDATE SET rating = $3, deviation = $4, volatility = $5, games = $6,
                                   wins = ratings.wins + $7, date = $8)sql",
                 {owners[board], record.lines[board].bot, after.value, after.deviation,
                  after.volatility, after.games, won, record.date});
    database.run("UPDATE entries SET rating_change = $3, deviation_change = $4 WHERE match_id = $1 "
                 "AND board = $2",
                 {match, board, after.value - before[board].value,
                  after.deviation - before[board].deviation});
  }
}

} // namespace linefall::server::ratings
