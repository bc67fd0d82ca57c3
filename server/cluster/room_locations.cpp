#include "cluster/room_locations.hpp"

#include "wire/frames.hpp"

#include <boost/algorithm/hex.hpp>
#include <nlohmann/json.hpp>

namespace linefall::server::room_locations {
namespace {

/// For the first member to arrive.
constexpr Millis holding_time = 15s;

/// A name outlasts its room for a moment, in case someone has just been told that it is here.
constexpr Millis name_kept_after_close = 2s;

/// The node that is to get a new room: a newer one first, since an older may not know its rules.
/// Until the node's next beat, each new room counts as two players.
std::optional<std::string> choose_node(Database& database, const std::string& self,
                                       const std::string& except) {
  // The one who asks is counted among this node's players.
  const auto row = database.find(R"sql(
    UPDATE nodes SET space = space - 2 WHERE id = (
      SELECT id FROM nodes WHERE id <> $2
      ORDER BY draining, seen < now() - interval '2 s', space <= 0, version DESC,
        space + (id = $1)::integer DESC, id <> $1
      LIMIT 1)
    RETURNING id)sql",
                                 {self, except});
  return row ? std::optional{row->text("id")} : std::nullopt;
}

std::optional<ResultRow> place_of(Database& database, const std::string& folded_name) {
  return database.find(R"sql(
    SELECT node, url, booking, held_until IS NOT NULL AS held
    FROM rooms JOIN nodes ON id = node WHERE folded_name = $1)sql",
                       {folded_name});
}

nlohmann::json keys_of(const std::map<std::string, std::string>& map) {
  nlohmann::json keys;
  for (const auto& entry : map) {
    keys.push_back(entry.first);
  }
  return keys;
}

/// Returns the names that are now this node's.
ResultRows write_rooms(Database& database, const std::string& self, const nlohmann::json& rooms) {
  return database.run(R"sql(
    INSERT INTO rooms (folded_name, node, summary, size)
    SELECT name, $1, decode(nullif(summary, ''), 'hex'), size
    FROM json_to_recordset($2::text::json) AS room (name TEXT, summary TEXT, size INTEGER)
    ON CONFLICT (folded_name) DO UPDATE
    SET summary = excluded.summary, size = excluded.size, held_until = NULL, booking = NULL
    WHERE rooms.node = $1 RETURNING folded_name)sql",
                      {self, rooms.dump()});
}

} // namespace

RoomLocation location_in(const ResultRow& row, const std::string& self) {
  RoomLocation location{.url = row.text("node") == self ? "" : row.text("url")};
  if (row.has("booking") && !parse_binary(row.text("booking"), location.booking)) {
    throw std::runtime_error{"a room's booking is damaged"};
  }
  return location;
}

bool hold(Database& database, const std::string& self, const std::string& folded_name,
          const pb::Booking& booking) {
  const auto node = choose_node(database, self, {});
  return node &&
         database.find(R"sql(
    INSERT INTO rooms (folded_name, node, booking, held_until)
    VALUES ($1, $2, $3, now() + $4 * interval '1 ms') ON CONFLICT DO NOTHING RETURNING node)sql",
                       {folded_name, node, Blob{booking.SerializeAsString()}, holding_time});
}

std::optional<RoomLocation> locate(Database& database, const std::string& self,
                                   const std::string& folded_name, Creation creation) {
  auto place = place_of(database, folded_name);
  bool fresh = false;
  if (creation == Creation::allowed && (!place || place->flag("held"))) {
    const bool prolonged = place && database.find(R"sql(
      UPDATE rooms SET held_until = now() + $2 * interval '1 ms'
      WHERE folded_name = $1 AND held_until IS NOT NULL RETURNING node)sql",
                                                  {folded_name, holding_time});
    fresh = !prolonged && hold(database, self, folded_name, {});
    place = place_of(database, folded_name);
  }
  if (!place) {
    return std::nullopt;
  }
  RoomLocation location = location_in(*place, self);
  location.fresh = fresh;
  return location;
}

std::optional<RoomLocation> hand_on(Database& database, const std::string& self,
                                    const std::string& folded_name, const pb::Booking& booking) {
  if (const auto node = choose_node(database, self, self)) {
    database.run(R"sql(
      UPDATE rooms SET node = $3, booking = $4, summary = NULL, held_until = now() + $5 * interval '1 ms'
      WHERE folded_name = $1 AND node = $2)sql",
                 {folded_name, self, node, Blob{booking.SerializeAsString()}, holding_time});
  }
  return locate(database, self, folded_name, Creation::forbidden);
}

std::vector<pb::RoomSummary> list(Database& database, const std::string& self, std::int64_t count) {
  std::vector<pb::RoomSummary> rooms;
  for (const ResultRow& row : database.run(R"sql(
         SELECT summary FROM rooms WHERE summary IS NOT NULL AND node <> $1
         ORDER BY size DESC, folded_name COLLATE "C" LIMIT $2)sql",
                                           {self, count})) {
    if (!parse_binary(row.text("summary"), rooms.emplace_back())) {
      throw std::runtime_error{"a room's summary is damaged"};
    }
  }
  return rooms;
}

void expire(Database& database, const std::string& self) {
  database.run("DELETE FROM rooms WHERE node = $1 AND held_until < now()", {self});
}

std::set<std::string> Publisher::publish(Database& database, const std::string& self,
                                         const Heartbeat& heartbeat) {
  if (!published_) {
    database.run(R"sql(
      UPDATE rooms SET summary = NULL, held_until = now() + $2 * interval '1 ms'
      WHERE node = $1 AND held_until IS NULL)sql",
                 {self, name_kept_after_close});
    published_.emplace();
  }
  std::map<std::string, std::string> gone = std::exchange(*published_, {});
  std::set<std::string> unconfirmed;
  nlohmann::json changed;
  for (const auto& [name, room] : heartbeat.rooms) {
    std::string summary = room ? room->SerializeAsString() : "";
    if (const auto before = gone.extract(name); !before || before.mapped() != summary) {
      unconfirmed.insert(name);
      changed.push_back({{"name", name},
                         {"summary", boost::algorithm::hex(summary)},
                         {"size", room ? room->players() + room->spectators() : 0}});
    }
    published_->emplace_hint(published_->end(), name, std::move(summary));
  }
  for (const ResultRow& row :
       changed.empty() ? ResultRows{} : write_rooms(database, self, changed)) {
    unconfirmed.erase(row.text("folded_name"));
  }
  for (const std::string& name : unconfirmed) {
    published_->erase(name);
  }
  if (!gone.empty()) {
    database.run(R"sql(
      UPDATE rooms SET summary = NULL, held_until = now() + $3 * interval '1 ms'
      WHERE node = $1 AND folded_name IN (SELECT json_array_elements_text($2::text::json)))sql",
                 {self, keys_of(gone).dump(), name_kept_after_close});
  }
  return unconfirmed;
}

} // namespace linefall::server::room_locations
