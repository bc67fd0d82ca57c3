// Leaderboards and profiles.
#include "store/accounts.hpp"
#include "store/bests.hpp"
#include "store/history.hpp"
#include "wire/text.hpp"

#include <nlohmann/json.hpp>

namespace linefall::server::history {
namespace {

using Json = nlohmann::ordered_json;

Json best_line(Database& database, std::int64_t match, std::int64_t rank) {
  const ResultRow row = database
                            .run(R"sql(
    SELECT name, players.bot AS bot, score, lines, pieces, entries.time AS time, date, entries.mode AS mode,
           matches.listed AS listed
    FROM entries JOIN players ON players.id = player JOIN matches ON matches.id = match_id
    WHERE match_id = $1)sql",
                                 {match})
                            .at(0);
  Json line{{"rank", rank},
            {"name", row.text("name")},
            {"bot", row.flag("bot")},
            {"mode", row.text("mode")}};
  for (const char* figure : {"score", "lines", "pieces", "time", "date"}) {
    line[figure] = row.whole(figure);
  }
  line["matchId"] = row.flag("listed") ? Json(match) : Json{};
  return line;
}

Json ladder_line(Database& database, std::int64_t player, std::int64_t rank) {
  const ResultRow row = database
                            .run(R"sql(
    SELECT name, players.bot AS bot, rating, deviation, games, ratings.wins AS wins
    FROM ratings JOIN players ON id = player WHERE player = $1)sql",
                                 {player})
                            .at(0);
  return {{"rank", rank},
          {"name", row.text("name")},
          {"bot", row.flag("bot")},
          {"rating", row.real("rating")},
          {"deviation", row.real("deviation")},
          {"provisional", Rating{.deviation = row.real("deviation")}.provisional()},
          {"matches", row.whole("games")},
          {"wins", row.whole("wins")}};
}

/// Of the players on a page of the ladder. Only an index is read for the lines that are skipped.
ResultRows ladder_ids(Database& database, const LeaderboardPage& page) {
  if (!page.since) {
    return database.run(R"sql(
    SELECT player AS id FROM ratings WHERE bot = $1
    ORDER BY (deviation > 110), rating DESC, player LIMIT $2 OFFSET $3)sql",
                        {page.bots, page.limit, page.offset});
  }
  return database.run(R"sql(
    SELECT player AS id FROM ratings WHERE bot = $1 AND player IN (
      SELECT player FROM matches JOIN entries ON match_id = id
      WHERE rated = 1 AND date >= $4 AND struck = 0 AND rating_change IS NOT NULL)
    ORDER BY (deviation > 110), rating DESC, player LIMIT $2 OFFSET $3)sql",
                      {page.bots, page.limit, page.offset, page.since});
}

/// Of the matches on a page of a solo mode's leaderboard.
ResultRows best_ids(Database& database, const LeaderboardPage& page) {
  if (!page.since) {
    return database.run(R"sql(
    SELECT match_id AS id FROM bests WHERE mode = $1 AND bot = $2
    ORDER BY merit, match_id LIMIT $3 OFFSET $4)sql",
                        {name_of(page.mode), page.bots, page.limit, page.offset});
  }
  return database.run(R"sql(
    SELECT match_id AS id FROM (
      SELECT match_id, merit, row_number() OVER (PARTITION BY player ORDER BY merit, match_id) AS nth
      FROM counted WHERE mode = $1 AND bot = $2 AND date >= $5 AND hidden = 0) AS games
    WHERE nth = 1 ORDER BY merit, match_id LIMIT $3 OFFSET $4)sql",
                      {name_of(page.mode), page.bots, page.limit, page.offset, page.since});
}

Json placings_of(Database& database, std::int64_t player) {
  constexpr int most_placings = 50;
  Json placings = Json::array();
  for (const ResultRow& row : database.run(R"sql(
    SELECT id, name, place, entrant_count, changed
    FROM tournament_entrants JOIN tournaments ON id = tournament
    WHERE player = $1 AND place > 0 ORDER BY tournament DESC LIMIT $2)sql",
                                           {player, most_placings})) {
    placings.push_back({{"id", row.whole("id")},
                        {"name", row.text("name")},
                        {"place", row.whole("place")},
                        {"entrantCount", row.whole("entrant_count")},
                        {"date", row.whole("changed")}});
  }
  return placings;
}

} // namespace

Answer leaderboard(Database& database, const LeaderboardPage& page) {
  const bool versus = has_attacks(rules_for(page.mode));
  const ResultRows ranked = (versus ? ladder_ids : best_ids)(database, page);
  Json lines = Json::array();
  for (std::int64_t rank = page.offset; const ResultRow& row : ranked) {
    lines.push_back((versus ? ladder_line : best_line)(database, row.whole("id"), ++rank));
  }
  return lines.dump();
}

Answer players(Database& database, std::string_view text, int limit) {
  Json list = Json::array();
  // Both databases have replace(), and it needs no characters escaped, as LIKE would.
  for (const ResultRow& row : database.run(R"sql(
         SELECT name, bot, matches FROM players WHERE $1 = '' OR replace(folded_name, $1, '') <> folded_name
         ORDER BY length(folded_name), id LIMIT $2)sql",
                                           {case_folded(text), limit})) {
    list.push_back(
        {{"name", row.text("name")}, {"bot", row.flag("bot")}, {"matches", row.whole("matches")}});
  }
  return list.dump();
}

Answer profile(Database& database, std::string_view name) {
  const auto player =
      database.find("SELECT id, name, bot, since, matches, wins FROM players WHERE id = $1",
                    {accounts::owner_of(database, name)});
  if (!player) {
    return std::nullopt;
  }
  const std::int64_t id = player->whole("id");
  const auto ladder = database.find(R"sql(
    SELECT (SELECT count(*) FROM ratings WHERE bot = own.bot AND (deviation > 110) < (own.deviation > 110)) +
       (SELECT count(*) FROM ratings
        WHERE bot = own.bot AND (deviation > 110) = (own.deviation > 110) AND rating >= own.rating
          AND (rating > own.rating OR player <= own.player)) AS ahead
FROM ratings AS own WHERE player = $1)sql",
                                    {id});
  Json records = Json::object();
  Json list_of_bests = Json::array();
  for (const bests::Best& best : bests::of_player(database, AccountId{id})) {
    list_of_bests.push_back(best_line(database, best.match, bests::rank_of(database, best.match)));
    records[std::string{name_of(best.mode)}] = list_of_bests.back();
  }
  return Json{{"name", player->text("name")},
              {"bot", player->flag("bot")},
              {"since", player->whole("since")},
              {"matches", player->whole("matches")},
              {"wins", player->whole("wins")},
              {"rating", ladder ? ladder_line(database, id, ladder->whole("ahead")) : Json{}},
              {"records", records},
              {"bests", list_of_bests},
              {"tournaments", placings_of(database, id)}}
      .dump();
}

} // namespace linefall::server::history
