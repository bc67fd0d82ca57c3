#include "store/bests.hpp"

namespace linefall::server::bests {
namespace {

/// Makes sure that `counted` has the best of this match's player and mode. A node of version 0.1
/// writes only `bests`.
void copy_best_to_counted(Database& database, std::int64_t match) {
  database.run(R"sql(
    INSERT INTO counted (match_id, player, mode, bot, merit, date, hidden)
    SELECT bests.match_id, bests.player, bests.mode, bests.bot, merit, date, 0
    FROM entries JOIN bests ON bests.player = entries.player AND bests.mode = entries.mode
      JOIN matches ON id = bests.match_id
    WHERE entries.match_id = $1 ON CONFLICT DO NOTHING)sql",
               {match});
}

} // namespace

void add(Database& database, std::int64_t match, const MatchRecord& record) {
  const MatchRecord::Line& line = record.lines.at(0);
  const std::int64_t merit =
      goes_by_time(rules_for(record.mode)) ? line.standing.time() : -line.standing.stats().score();
  database.run(
      R"sql(
    INSERT INTO counted (match_id, player, mode, bot, merit, date, hidden)
    VALUES ($1, $2, $3, $4, $5, $6, $7))sql",
      {match, line.account, name_of(record.mode), line.bot, merit, record.date, record.held});
  if (!record.held) {
    database.run(R"sql(
    INSERT INTO bests (player, mode, bot, merit, match_id) VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT (player, mode) DO UPDATE SET merit = excluded.merit, match_id = excluded.match_id
    WHERE excluded.merit < bests.merit)sql",
                 {line.account, name_of(record.mode), line.bot, merit, match});
  }
}

void set_hidden(Database& database, std::int64_t match, bool hidden) {
  copy_best_to_counted(database, match);
  const auto game = database.find(
      "UPDATE counted SET hidden = $2 WHERE match_id = $1 RETURNING player, mode", {match, hidden});
  if (!game) {
    return;
  }
  database.run("DELETE FROM bests WHERE player = $1 AND mode = $2",
               {game->whole("player"), game->text("mode")});
  database.run(R"sql(
    INSERT INTO bests (player, mode, bot, merit, match_id)
    SELECT player, mode, bot, merit, match_id FROM counted
    WHERE player = $1 AND mode = $2 AND hidden = 0 ORDER BY merit, match_id LIMIT 1)sql",
               {game->whole("player"), game->text("mode")});
}

std::vector<Best> of_player(Database& database, AccountId player) {
  std::vector<Best> all;
  for (const ResultRow& row : database.run(
           "SELECT mode, merit, match_id FROM bests WHERE player = $1 ORDER BY mode", {player})) {
    if (const auto mode = mode_from_name(row.text("mode"))) {
      all.push_back({*mode, row.whole("merit"), row.whole("match_id")});
    }
  }
  return all;
}

int rank_of(Database& database, std::int64_t match) {
  const auto row = database.find(R"sql(
    SELECT count(*) AS ahead FROM bests AS own, bests AS other
    WHERE own.match_id = $1 AND other.mode = own.mode AND other.bot = own.bot
      AND (other.merit, other.match_id) <= (own.merit, own.match_id))sql",
                                 {match});
  return static_cast<int>(row.value().whole("ahead"));
}

} // namespace linefall::server::bests
