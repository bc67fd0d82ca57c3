// Matches and their replays.
#include "interfaces/player_names.hpp"
#include "store/accounts.hpp"
#include "store/history.hpp"
#include "wire/replay_file.hpp"

#include <nlohmann/json.hpp>

namespace linefall::server::history {
namespace {

using Json = nlohmann::ordered_json;

constexpr int players_in_a_list = 8;

Json entry_json(const ResultRow& row) {
  Json entry{{"name", row.has("name") ? Json(row.text("name")) : Json{}},
             {"claimed", row.has("player")},
             {"bot", row.flag("bot")},
             {"autoMode", row.flag("auto_mode")},
             {"won", row.flag("won")},
             {"ending", row.flag("ending")
                            ? Json(pb::Ending_Name(static_cast<int>(row.whole("ending"))))
                            : Json{}}};
  for (const char* figure : {"team", "place", "time", "score", "lines", "pieces", "attack", "sent",
                             "received", "knockouts"}) {
    entry[figure] = row.whole(figure);
  }
  entry["ratingChange"] = row.has("rating_change") ? Json(row.real("rating_change")) : Json{};
  return entry;
}

std::string_view objective_in(const ResultRow& match) {
  const Mode mode = mode_from_name(match.text("mode")).value_or(Mode::versus);
  return match.text("objective").empty() ? name_of(rules_for(mode).objective)
                                         : match.text("objective");
}

/// With its best `players`, and also that one.
std::optional<Json> match_json(Database& database, std::int64_t id, int players,
                               std::optional<AccountId> also) {
  const auto row = database.find(R"sql(
    SELECT date, mode, objective, room, rated, time, player_count, unranked_because, struck,
           (SELECT count(*) FROM replays WHERE match_id = id) AS replays,
      (SELECT tournament FROM tournament_rounds WHERE match_id = id) AS tournament,
           (SELECT series FROM series_rounds JOIN series ON series.id = series_rounds.series
            WHERE match_id = matches.id AND series.listed = 1) AS series
    FROM matches WHERE id = $1 AND listed = 1)sql",
                                 {id});
  if (!row) {
    return std::nullopt;
  }
  Json entries = Json::array();
  for (const ResultRow& entry : database.run(R"sql(
         SELECT coalesce(name, guest) AS name, player, entries.bot AS bot, auto_mode, team, place, won,
                time, score, lines, pieces, attack, sent, received, knockouts, rating_change, ending
         FROM entries LEFT JOIN players ON id = player
         WHERE match_id = $1 AND (player = $3 OR board IN (
           SELECT board FROM entries WHERE match_id = $1 ORDER BY place, board LIMIT $2))
         ORDER BY place, board)sql",
                                             {id, players, also})) {
    entries.push_back(entry_json(entry));
  }
  return Json{{"id", id},
              {"date", row->whole("date")},
              {"mode", row->text("mode")},
              {"objective", objective_in(*row)},
              {"room", row->text("room")},
              {"rated", row->flag("rated")},
              {"struck", row->flag("struck")},
              {"tournamentId", row->has("tournament") ? Json(row->whole("tournament")) : Json{}},
              {"unrankedBecause", row->text("unranked_because").empty()
                                      ? Json{}
                                      : Json(row->text("unranked_because"))},
              {"time", row->whole("time")},
              {"playerCount", row->whole("player_count")},
              {"replay", row->flag("replays")},
              {"seriesId", row->has("series") ? Json(row->whole("series")) : Json{}},
              {"players", std::move(entries)}};
}

/// Goes after SELECT. $1 and $2 are the two players.
constexpr std::string_view from_duels = R"sql(
    FROM entries AS own JOIN entries AS other ON other.match_id = own.match_id AND other.board = 1 - own.board
      JOIN matches ON id = own.match_id
    WHERE own.player = $1 AND own.listed = 1 AND other.player = $2 AND player_count = 2 AND struck = 0)sql";

/// Each filter has a query of its own, so that each has an index.
ResultRows ids_on(Database& database, const MatchesPage& page, std::optional<AccountId> player) {
  if (!page.opponent.empty()) {
    return database.run(
        "SELECT id" + std::string{from_duels} +
            " AND own.match_id < $3 ORDER BY own.match_id DESC LIMIT $4",
        {player, accounts::owner_of(database, page.opponent), page.before, page.limit});
  }
  if (!page.room.empty()) {
    return database.run(R"sql(
      SELECT id FROM matches
      WHERE listed = 1 AND lower(room) = lower($3) AND id < $1 AND ($4 = '' OR mode = $4)
        AND ($5 = 0 OR EXISTS (SELECT 1 FROM entries WHERE match_id = id AND player = $6))
      ORDER BY id DESC LIMIT $2)sql",
                        {page.before, page.limit, page.room, page.mode ? name_of(*page.mode) : "",
                         player.has_value(), player});
  }
  if (player && page.mode) {
    return database.run(R"sql(
      SELECT match_id AS id FROM entries WHERE player = $3 AND listed = 1 AND mode = $4 AND match_id < $1
      ORDER BY match_id DESC LIMIT $2)sql",
                        {page.before, page.limit, player, name_of(*page.mode)});
  }
  if (player) {
    return database.run(R"sql(
      SELECT match_id AS id FROM entries WHERE player = $3 AND listed = 1 AND match_id < $1
      ORDER BY match_id DESC LIMIT $2)sql",
                        {page.before, page.limit, player});
  }
  if (page.mode) {
    return database.run("SELECT id FROM matches WHERE listed = 1 AND mode = $3 AND id < $1 ORDER "
                        "BY id DESC LIMIT $2",
                        {page.before, page.limit, name_of(*page.mode)});
  }
  return database.run(
      "SELECT id FROM matches WHERE listed = 1 AND id < $1 ORDER BY id DESC LIMIT $2",
      {page.before, page.limit});
}

} // namespace

Answer matches(Database& database, const MatchesPage& page) {
  const auto player = accounts::owner_of(database, page.player);
  if (!player && !page.player.empty()) {
    return std::nullopt;
  }
  Json list = Json::array();
  for (const ResultRow& row : ids_on(database, page, player)) {
    list.push_back(match_json(database, row.whole("id"), players_in_a_list, player).value());
  }
  return list.dump();
}

Answer head_to_head(Database& database, std::string_view player, std::string_view opponent) {
  const auto one = accounts::owner_of(database, player);
  const auto other = accounts::owner_of(database, opponent);
  if (!one || !other) {
    return std::nullopt;
  }
  const ResultRows sums = database.run("SELECT count(*) AS count, coalesce(sum(own.won), 0) AS "
                                       "won, coalesce(sum(other.won), 0) AS lost" +
                                           std::string{from_duels},
                                       {one, other});
  const ResultRow& sum = sums.at(0);
  return Json{{"players", Json::array({accounts::with_id(database, *one).value().name,
                                       accounts::with_id(database, *other).value().name})},
              {"wins", Json::array({sum.whole("won"), sum.whole("lost")})},
              {"matches", sum.whole("count")}}
      .dump();
}

Answer match(Database& database, std::int64_t id) {
  const auto json = match_json(database, id, max_boards, std::nullopt);
  return json ? Answer{json->dump()} : std::nullopt;
}

std::optional<std::string> replay(Database& database, std::int64_t match) {
  auto row = database.find(
      "SELECT file FROM replays JOIN matches ON id = match_id WHERE id = $1 AND listed = 1",
      {match});
  if (!row) {
    return std::nullopt;
  }
  std::vector<std::string> names;
  for (const ResultRow& entry : database.run(R"sql(
         SELECT coalesce(name, guest, $2) AS name FROM entries LEFT JOIN players ON id = player
         WHERE match_id = $1 ORDER BY board)sql",
                                             {match, deleted_player_name})) {
    names.push_back(entry.text("name"));
  }
  auto file = with_names(row->take_text("file"), names);
  if (!file) {
    throw std::runtime_error{file.why()};
  }
  return std::move(*file);
}

} // namespace linefall::server::history
