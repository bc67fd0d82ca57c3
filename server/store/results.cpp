#include "store/results.hpp"

#include "store/accounts.hpp"
#include "store/glicko.hpp"
#include "store/series.hpp"
#include "wire/replay_file.hpp"

namespace linefall::server::results {
namespace {

constexpr Millis rating_period = 24h;
constexpr int replays_in_a_batch = 200;

/// The lines' accounts, but for those that have been deleted since the round.
using Owners = std::vector<std::optional<AccountId>>;

/// This also locks the players' rows, so two nodes that rate one player take turns.
Owners count_match(Database& database, const MatchRecord& record) {
  Owners owners;
  for (const MatchRecord::Line& line : record.lines) {
    const bool exists =
        line.account &&
        database.find("UPDATE players SET matches = matches + $2, wins = wins + $3 WHERE id = $1 "
                      "RETURNING id",
                      {line.account, record.listed,
                       record.listed && line.standing.won() && record.mode == Mode::versus});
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
  const bool race = is_race(rules);
  database.run(R"sql(
    INSERT INTO bests (player, mode, bot, merit, match_id) VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT (player, mode) DO UPDATE SET merit = excluded.merit, match_id = excluded.match_id
    WHERE excluded.merit < bests.merit)sql",
               {line.account, name_of(record.mode), line.bot,
                race ? line.standing.time() : -line.standing.stats().score(), match});
}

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

/// Each round is a rating period of its own, and so is each whole day without one.
void rate(Database& database, std::int64_t match, const MatchRecord& record, const Owners& owners) {
  const std::array before{rating_on(database, owners.at(0), record.date),
                          rating_on(database, owners.at(1), record.date)};
  for (std::size_t board = 0; board < before.size(); ++board) {
    if (!owners[board]) {
      continue;
    }
    const bool won = record.lines[board].standing.won();
    const double score = won ? 1 : record.lines[1 - board].standing.won() ? 0 : 0.5;
    const Rating after = rated(before[board], std::array{Bout{before[1 - board], score}});
    database.run(R"sql(
      INSERT INTO ratings (player, bot, rating, deviation, volatility, games, wins, date)
      VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
      ON CONFLICT (player) DO UPDATE SET rating = $3, deviation = $4, volatility = $5, games = $6,
                                         wins = ratings.wins + $7, date = $8)sql",
                 {owners[board], record.lines[board].bot, after.value, after.deviation,
                  after.volatility, after.games, won, record.date});
    database.run("UPDATE entries SET rating_change = $3 WHERE match_id = $1 AND board = $2",
                 {match, board, after.value - before[board].value});
  }
}

} // namespace

std::int64_t add_match(Database& database, const MatchRecord& record) {
  const bool versus = record.mode == Mode::versus;
  std::int32_t time = 0;
  for (const MatchRecord::Line& line : record.lines) {
    time = std::max(time, line.standing.time());
  }
  const std::int64_t match =
      database
          .run(R"sql(
    INSERT INTO matches (token, date, mode, room, listed, rated, time, player_count, unranked_because)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) RETURNING id)sql",
               {record.key, record.date, name_of(record.mode),
                record.listed ? record.room : std::string{}, record.listed, versus && record.counts,
                time, record.lines.size(), record.unranked_because})
          .at(0)
          .whole("id");
  const Owners owners = count_match(database, record);
  for (std::size_t board = 0; board < owners.size(); ++board) {
    add_entry(database, match, record, board, owners[board]);
  }
  if (record.counts && versus) {
    rate(database, match, record, owners);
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
