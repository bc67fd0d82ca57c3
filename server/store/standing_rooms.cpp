#include "store/standing_rooms.hpp"

#include "store/accounts.hpp"
#include "store/changes.hpp"
#include "wire/frames.hpp"
#include "wire/text.hpp"

#include <map>

namespace linefall::server::standing_rooms {

std::vector<StandingRoom> list(Database& database) {
  std::vector<StandingRoom> rooms;
  for (const ResultRow& row : database.run("SELECT folded_name, name, source, edition, file FROM "
                                           "standing_rooms ORDER BY folded_name")) {
    StandingRoom& room = rooms.emplace_back();
    room = {
        .name = row.text("name"), .source = row.text("source"), .edition = row.whole("edition")};
    if (!parse_binary(row.text("file"), room.settings)) {
      throw std::runtime_error{"the settings of a standing room are damaged"};
    }
    for (const ResultRow& owner : database.run(R"sql(
    SELECT coalesce(name, named) AS name, player FROM room_owners LEFT JOIN players ON id = player
    WHERE room = $1 ORDER BY named)sql",
                                               {row.text("folded_name")})) {
      room.owners.push_back({owner.text("name"), accounts::id_in(owner, "player")});
    }
  }
  return rooms;
}

void put(Database& database, const StandingRoom& room) {
  changes::add(database, {changes::Kind::moderated});
  const std::string key = case_folded(room.name);
  database.run(R"sql(
    INSERT INTO standing_rooms (folded_name, name, source, edition, file) VALUES ($1, $2, $3, 1, $4)
    ON CONFLICT (folded_name) DO UPDATE SET name = excluded.name, source = excluded.source,
      edition = standing_rooms.edition + 1, file = excluded.file)sql",
               {key, room.name, room.source, Blob{room.settings.SerializeAsString()}});
  std::map<std::string, std::optional<AccountId>> before;
  for (const ResultRow& row :
       database.run("DELETE FROM room_owners WHERE room = $1 RETURNING named, player", {key})) {
    before[row.text("named")] = accounts::id_in(row, "player");
  }
  for (const auto& [name, account] : room.owners) {
    const auto known = before.find(case_folded(name));
    database.run("INSERT INTO room_owners (room, named, player) VALUES ($1, $2, $3) "
                 "ON CONFLICT DO NOTHING",
                 {key, case_folded(name),
                  account                 ? account
                  : known != before.end() ? known->second
                                          : accounts::owner_of(database, name)});
  }
}

void save_settings(Database& database, std::string_view name, const pb::RoomSettings& settings) {
  changes::add(database, {changes::Kind::moderated});
  database.run("UPDATE standing_rooms SET file = $2 WHERE folded_name = $1",
               {case_folded(name), Blob{settings.SerializeAsString()}});
}

bool remove(Database& database, std::string_view name) {
  changes::add(database, {changes::Kind::moderated});
  return database
      .find("DELETE FROM standing_rooms WHERE folded_name = $1 RETURNING name", {case_folded(name)})
      .has_value();
}

void follow_settings_file(Database& database, const std::vector<StandingRoom>& rooms) {
  std::map<std::string, std::string> sources; // By folded name.
  for (const StandingRoom& room : list(database)) {
    sources[case_folded(room.name)] = room.source;
  }
  for (const StandingRoom& room : rooms) {
    if (const auto stored = sources.extract(case_folded(room.name));
        !stored || stored.mapped() != room.source) {
      put(database, room);
    }
  }
  for (const auto& [name, source] : sources) {
    if (!source.empty()) {
      remove(database, name);
    }
  }
}

} // namespace linefall::server::standing_rooms
