// Series and their rounds.
#include "store/history.hpp"
#include "wire/text.hpp"

#include <nlohmann/json.hpp>

namespace linefall::server::history {
namespace {

using Json = nlohmann::ordered_json;

constexpr int sides_in_a_list = 8;

Json side_or_null(const ResultRow& row) {
  return row.has("winner") ? Json(row.whole("winner")) : Json{};
}

Json sides_json(Database& database, std::int64_t series, int most) {
  Json sides = Json::array();
  for (const ResultRow& row : database.run(R"sql(
         SELECT member, team, series_members.wins AS wins, player, coalesce(name, guest) AS name
         FROM series_members LEFT JOIN players ON id = player
         WHERE series = $1 AND side < $2 ORDER BY side, member)sql",
                                           {series, most})) {
    if (row.whole("member") == 0) {
      sides.push_back(
          {{"team", row.whole("team")}, {"wins", row.whole("wins")}, {"players", Json::array()}});
    }
    sides.back()["players"].push_back({{"name", row.has("name") ? Json(row.text("name")) : Json{}},
                                       {"claimed", row.has("player")}});
  }
  return sides;
}

std::optional<Json> series_json(Database& database, std::int64_t id, int most_sides) {
  const auto row = database.find(
      "SELECT date, room, first_to, win_by, ranked_set, score_set, winner FROM series "
      "WHERE id = $1 AND listed = 1",
      {id});
  if (!row) {
    return std::nullopt;
  }
  return Json{{"id", id},
              {"date", row->whole("date")},
              {"room", row->text("room")},
              {"firstTo", row->whole("first_to")},
              {"winBy", row->whole("win_by")},
              {"rankedSet", row->flag("ranked_set")},
              {"scoreSet", row->flag("score_set")},
              {"winner", side_or_null(*row)},
              {"sides", sides_json(database, id, most_sides)}};
}

} // namespace

Answer series_list(Database& database, const SeriesPage& page) {
  const ResultRows rows =
      page.room.empty()
          ? database.run(
                "SELECT id FROM series WHERE listed = 1 AND id < $1 ORDER BY id DESC LIMIT $2",
                {page.before, page.limit})
          : database.run("SELECT id FROM series WHERE listed = 1 AND folded_room = $3 AND id < $1 "
                         "ORDER BY id DESC LIMIT $2",
                         {page.before, page.limit, case_folded(printable(page.room))});
  Json list = Json::array();
  for (const ResultRow& row : rows) {
    list.push_back(series_json(database, row.whole("id"), sides_in_a_list).value());
  }
  return list.dump();
}

Answer one_series(Database& database, std::int64_t id) {
  auto json = series_json(database, id, std::numeric_limits<int>::max());
  if (!json) {
    return std::nullopt;
  }
  Json& rounds = (*json)["rounds"] = Json::array();
  for (const ResultRow& row : database.run(
           "SELECT match_id, winner FROM series_rounds WHERE series = $1 ORDER BY match_id",
           {id})) {
    rounds.push_back({{"matchId", row.whole("match_id")}, {"winner", side_or_null(row)}});
  }
  return json->dump();
}

} // namespace linefall::server::history
