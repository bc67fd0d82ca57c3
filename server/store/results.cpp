#include "store/results.hpp"

#include "store/accounts.hpp"
#include "store/ratings.hpp"
#include "store/series.hpp"
#include "wire/replay_file.hpp"

namespace linefall::server::results {
namespace {

constexpr int replays_in_a_batch = 200;

using ratings::Owners;

/// This also locks the players' rows, so two nodes that rate one player take turns.
Owners count_match(Database& database, const MatchRecord& record) {
  Owners owners;
  for (const MatchRecord::Line& line : record.lines) {
    const bool exists =
        line.account &&
        database.find("UPDATE players SET matches = matches + $2, wins = wins + $3 WHERE id = $1 "
                      "RETURNING id",
                      {line.account, record.listed, record.listed && line.standing.won()});
    owners.push_back(exists ? line.account : std::nullopt);
  }
  return owners;
}

void add_entry(Database& database, std::int64_t match, const MatchRecord& record, std::size_t board,
               std::optional<AccountId> owner) {
  const MatchRecord::Line& line = record.lines[board];
  const pb::Standing& standing = line.standing;
  const pb::Stats& stats = standing.stats();
  database.run(R"sql(
    INSERT INTO entries (match_id, board, player, guest, listed, mode, bot, auto_mode, team, place,
                         won, time, score, lines, pieces, attack, sent, received, knockouts, ending)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19,
            $20))sql",
               {match,
                board,
                owner,
                line.account ? std::nullopt : std::optional{standing.name()},
                record.listed,
                name_of(record.mode),
                line.bot,
                standing.auto_mode(),
                standing.team(),
                standing.place(),
                standing.won(),
                standing.time(),
                stats.score(),
                stats.lines(),
                stats.pieces(),
                stats.attack(),
                standing.sent(),
                standing.received(),
                standing.knockouts(),
                standing.ending()});
}

void add_replay(Database& database, std::int64_t match, Replay replay) {
  for (ReplayBoard& board : replay.boards) {
    board.name.clear();
  }
  database.run("INSERT INTO replays (match_id, date, file) VALUES ($1, $2, $3)",
               {match, replay.date, Blob{encode_replay(replay)}});
}

void offer_best(Database& database, std::int64_t match, const MatchRecord& record) {
  const MatchRecord::Line& line = record.lines.at(0);
  const Rules rules = rules_for(record.mode);
  const bool race = goes_by_time(rules);
  database.run(R"sql(
    INSERT INTO bests (player, mode, bot, merit, match_id) VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT (player, mode) DO UPDATE SET merit = excluded.merit, match_id = excluded.match_id
    WHERE excluded.merit < bests.merit)sql",
               {line.account, name_of(record.mode), line.bot,
                race ? line.standing.time() : -line.standing.stats().score(), match});
}

} // namespace

std::int64_t add_match(Database& database, const MatchRecord& record) {
  const bool versus = record.lines.size() > 1;
  std::int32_t time = 0;
  for (const MatchRecord::Line& line : record.lines) {
    time = std::max(time, line.standing.time());
  }
  const std::int64_t match =
      database
          .run(R"sql(
    INSERT INTO matches (token, date, mode, room, listed, rated, time, player_count, unranked_because,
                     objective)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) RETURNING id)sql",
               {record.key, record.date, name_of(record.mode),
                record.listed ? record.room : std::string{}, record.listed, versus && record.counts,
                time, record.lines.size(), record.unranked_because, name_of(record.objective)})
          .at(0)
          .whole("id");
  const Owners owners = count_match(database, record);
  for (std::size_t board = 0; board < owners.size(); ++board) {
    add_entry(database, match, record, board, owners[board]);
  }
  if (record.counts && versus) {
    ratings::rate(database, match, record, owners);
  } else if (record.counts && owners.at(0)) {
    offer_best(database, match, record);
  }
  // No route gives out the replay of an unlisted match, and its players have their own.
  if (record.replay && record.listed) {
    add_replay(database, match, *record.replay);
  }
  return match;
}

SavedMatch save(Database& database, const MatchRecord& record) {
  const auto stored = database.find("SELECT id FROM matches WHERE token = $1", {record.key});
  SavedMatch saved{.match = stored ? stored->whole("id") : add_match(database, record)};
  saved.lines.resize(record.lines.size());
  if (record.series) {
    saved.series = series::save(database, *record.series);
    series::add_round(database, saved.series, saved.match, record.winning_side);
  }
  if (!record.counts) {
    return saved;
  }
  saved.lines.at(0).rank = rank_of_best(database, saved.match);
  for (const ResultRow& row : database.run(R"sql(
         SELECT board, rating_change, rating, deviation, volatility, games
         FROM entries JOIN ratings USING (player)
         WHERE match_id = $1 AND rating_change IS NOT NULL)sql",
                                           {saved.match})) {
    saved.lines.at(row.whole("board")) = {accounts::rating_in(row), row.real("rating_change")};
  }
  return saved;
}

bool expire_replays(Database& database, Millis date) {
  const ResultRows deleted = database.run(R"sql(
    DELETE FROM replays WHERE match_id IN (
      SELECT match_id FROM replays AS old
      WHERE date < $1 AND NOT EXISTS (SELECT 1 FROM bests WHERE bests.match_id = old.match_id)
      LIMIT $2)
    RETURNING match_id)sql",
                                          {date, replays_in_a_batch});
  return std::ssize(deleted) == replays_in_a_batch;
}

int rank_of_best(Database& database, std::int64_t match) {
  const auto row = database.find(R"sql(
    SELECT count(*) AS ahead FROM bests AS own, bests AS other
    WHERE own.match_id = $1 AND other.mode = own.mode AND other.bot = own.bot
      AND (other.merit, other.match_id) <= (own.merit, own.match_id))sql",
                                 {match});
  return static_cast<int>(row.value().whole("ahead"));
}

} // namespace linefall::server::results
