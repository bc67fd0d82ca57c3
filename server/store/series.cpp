#include "store/series.hpp"

#include "wire/text.hpp"

namespace linefall::server::series {
namespace {

void write_sides(Database& database, std::int64_t series, const SeriesRecord& record) {
  database.run("DELETE FROM series_members WHERE series = $1", {series});
  for (std::size_t side = 0; side < record.sides.size(); ++side) {
    const SeriesRecord::Side& each = record.sides[side];
    for (int member = 0; const SeriesRecord::Player& player : each.players) {
      // The account may have been deleted since.
      database.run(R"sql(
    INSERT INTO series_members (series, side, member, team, wins, player, guest)
    VALUES ($1, $2, $3, $4, $5, (SELECT id FROM players WHERE id = $6), $7))sql",
                   {series, side, member++, each.team, each.wins, player.account,
                    player.account ? std::nullopt : std::optional<std::string_view>{player.name}});
    }
  }
}

} // namespace

std::int64_t save(Database& database, const SeriesRecord& record) {
  const auto stored =
      database.find("SELECT id, revision FROM series WHERE token = $1", {record.key});
  if (stored && stored->whole("revision") >= record.revision) {
    return stored->whole("id");
  }
  const std::string room = record.listed ? record.room : "";
  const ResultRows written =
      stored ? database.run(R"sql(
    UPDATE series SET folded_room = $8, room = $2, listed = $3, first_to = $4, score_set = $5,
                  winner = $6, revision = $7, win_by = $9
    WHERE token = $1 RETURNING id)sql",
                            {record.key, room, record.listed, record.first_to, record.score_set,
                             record.winner, record.revision, case_folded(room), record.win_by})
             : database.run(R"sql(
    INSERT INTO series (token, room, listed, first_to, score_set, winner, revision, date, folded_room,
                    win_by, ranked_set)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) RETURNING id)sql",
                            {record.key, room, record.listed, record.first_to, record.score_set,
                             record.winner, record.revision, record.date, case_folded(room),
                             record.win_by, record.ranked_set});
  const std::int64_t id = written.at(0).whole("id");
  write_sides(database, id, record);
  return id;
}

void add_round(Database& database, std::int64_t series, std::int64_t match,
               std::optional<std::size_t> winning_side) {
  database.run("INSERT INTO series_rounds (match_id, series, winner) VALUES ($1, $2, $3) "
               "ON CONFLICT DO NOTHING",
               {match, series, winning_side});
}

} // namespace linefall::server::series
