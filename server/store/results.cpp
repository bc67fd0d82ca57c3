#include "store/results.hpp"

#include "store/accounts.hpp"
#include "store/bests.hpp"
#include "store/changes.hpp"
#include "store/ratings.hpp"
#include "store/reports.hpp"
#include "store/series.hpp"
#include "store/tournaments.hpp"
#include "wire/replay_file.hpp"

#include <fmt/format.h>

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

void report_pace(Database& database, std::int64_t match, const MatchRecord& record) {
  const pb::Standing& standing = record.lines.at(0).standing;
  const double seconds = std::max(standing.time(), 1) / 1000.0;
  reports::add(
      database,
      {.kind = "pace",
       .subject = standing.name(),
       .text = fmt::format("{:.1f} pieces a second in {}{}", standing.stats().pieces() / seconds,
                           name_of(record.mode), record.held ? "; held" : ""),
       .match = match},
      record.date);
}

} // namespace

std::int64_t add_match(Database& database, const MatchRecord& record) {
  if (record.tournament) {
    changes::lock(database); // Before the players' rows, as a moderator's command takes them.
  }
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
    bests::add(database, match, record);
  }
  if (record.suspect) {
    report_pace(database, match, record);
  }
  if (record.tournament) {
    tournaments::add_round(database, *record.tournament, match, record.date);
  }
  // No route gives out the replay of an unlisted match, and its players have their own.
  if (record.replay && record.listed) {
    add_replay(database, match, *record.replay);
  }
  return match;
}

SavedMatch save(Database& database, const MatchRecord& record) {
  const auto stored = database.find("SELECT id FROM matches WHERE token = $1", {record.key});
  if (stored) {
    // The first try's commit may not have reached a standby. Only one that writes waits for that.
    database.run("UPDATE matches SET token = $1 WHERE token = $1", {record.key});
  }
  SavedMatch saved{.match = stored ? stored->whole("id") : add_match(database, record)};
  saved.lines.resize(record.lines.size());
  if (record.series) {
    saved.series = series::save(database, *record.series);
    series::add_round(database, saved.series, saved.match, record.winning_side);
  }
  if (!record.counts) {
    return saved;
  }
  saved.lines.at(0).rank = bests::rank_of(database, saved.match);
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
        AND NOT EXISTS (SELECT 1 FROM tournament_rounds AS round WHERE round.match_id = old.match_id)
        AND NOT EXISTS (SELECT 1 FROM reports WHERE reports.match_id = old.match_id)
        AND NOT EXISTS (SELECT 1 FROM matches WHERE id = old.match_id AND struck = 1)
      LIMIT $2)
    RETURNING match_id)sql",
                                          {date, replays_in_a_batch});
  return std::ssize(deleted) == replays_in_a_batch;
}

} // namespace linefall::server::results
