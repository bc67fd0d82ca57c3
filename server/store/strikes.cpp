#include "store/strikes.hpp"

#include "store/bests.hpp"
#include "store/changes.hpp"

namespace linefall::server::strikes {
namespace {

/// `sign` is 1 to give the match's changes, and -1 to take them back. Later matches stay as they
/// were rated.
void apply_rating_changes(Database& database, std::int64_t match, int sign) {
  constexpr Rating unrated;
  constexpr double least_deviation = 30;
  for (const ResultRow& entry : database.run(R"sql(
    SELECT player, bot, rating_change, deviation_change + 0.0 AS deviation_change, date,
      (SELECT max(won) FROM entries WHERE match_id = $1) AS decided
    FROM entries JOIN matches ON id = match_id
    WHERE match_id = $1 AND player IS NOT NULL AND rating_change IS NOT NULL)sql",
                                             {match})) {
    const std::int64_t player = entry.whole("player");
    // This locks the row, so a node that is rating the player cannot overwrite the change.
    database.run("UPDATE players SET wins = wins WHERE id = $1", {player});
    database.run(R"sql(
    INSERT INTO ratings (player, bot, rating, deviation, volatility, games, wins, date)
    VALUES ($1, $2, $3, $4, $5, 0, 0, $6) ON CONFLICT DO NOTHING)sql",
                 {player, entry.flag("bot"), unrated.value, unrated.deviation, unrated.volatility,
                  entry.whole("date")});
    const double deviation =
        database.run("SELECT deviation FROM ratings WHERE player = $1", {player})
            .at(0)
            .real("deviation");
    const bool won = entry.flag("decided") && entry.real("rating_change") > 0;
    database.run(R"sql(
    UPDATE ratings SET rating = rating + $2, deviation = $3, games = games + $4, wins = wins + $5
    WHERE player = $1)sql",
                 {player, sign * entry.real("rating_change"),
                  std::clamp(deviation + sign * entry.real("deviation_change"), least_deviation,
                             unrated.deviation),
                  sign, won ? sign : 0});
    database.run("DELETE FROM ratings WHERE player = $1 AND games = 0", {player});
    changes::add(database, {changes::Kind::account, player});
  }
}

} // namespace

bool set_struck(Database& database, std::int64_t match, bool struck) {
  if (!database.find("UPDATE matches SET struck = $2 WHERE id = $1 AND struck <> $2 RETURNING id",
                     {match, struck})) {
    return false;
  }
  bests::set_hidden(database, match, struck);
  apply_rating_changes(database, match, struck ? -1 : 1);
  return true;
}

} // namespace linefall::server::strikes
