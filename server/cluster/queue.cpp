#include "cluster/queue.hpp"

#include "cluster/room_locations.hpp"

#include <nlohmann/json.hpp>

namespace linefall::server::queue {

void publish(Database& database, const std::string& self, const std::vector<QueueEntry>& entries) {
  nlohmann::json list = nlohmann::json::array();
  for (const QueueEntry& entry : entries) {
    list.push_back({{"ticket", entry.ticket},
                    {"rating", entry.rating},
                    {"bot", entry.bot ? 1 : 0},
                    {"wants_set", entry.wants_set ? 1 : 0},
                    {"waited", entry.waited.count()}});
  }
  database.run(R"sql(
    WITH seekers AS (
      SELECT * FROM json_to_recordset($2::text::json)
        AS seeker (ticket TEXT, rating DOUBLE PRECISION, bot INTEGER, wants_set INTEGER, waited BIGINT)),
    gone AS (DELETE FROM queue WHERE node = $1 AND ticket NOT IN (SELECT ticket FROM seekers))
    INSERT INTO queue (ticket, node, rating, bot, wants_set, since)
    SELECT ticket, $1, rating, bot, wants_set, now() - waited * interval '1 ms' FROM seekers
    WHERE NOT EXISTS (SELECT 1 FROM queue WHERE queue.ticket = seekers.ticket))sql",
               {self, list.dump()});
}

void pair_off(Database& database, const std::string& self,
              const std::function<std::uint64_t()>& random) {
  database.transact([&] {
    // Two that pair at once would each wait for rows of `nodes` that the other has.
    if (!database.run("SELECT pg_try_advisory_xact_lock('queue'::regclass::bigint) AS locked")
             .at(0)
             .flag("locked")) {
      return;
    }
    std::vector<QueueEntry> entries;
    for (const ResultRow& row : database.run(R"sql(
           SELECT ticket, rating, bot, wants_set, (1000 * extract(epoch FROM now() - since))::bigint AS waited
           FROM queue JOIN nodes ON id = node WHERE room IS NULL AND seen > now() - interval '2 s'
           FOR UPDATE OF queue SKIP LOCKED)sql")) {
      entries.push_back({row.text("ticket"), row.real("rating"), row.flag("bot"),
                         Millis{row.whole("waited")}, row.flag("wants_set")});
    }
    for (const Pair& pair : find_pairs(std::move(entries))) {
      const std::string room = made_up_name(random());
      if (room_locations::hold(database, self, room, booking_for(pair))) {
        database.run("UPDATE queue SET room = $1 WHERE ticket IN ($2, $3)",
                     {room, pair[0].ticket, pair[1].ticket});
      }
    }
  });
}

std::map<std::string, ClusterState::Pairing> pairings(Database& database, const std::string& self) {
  std::map<std::string, ClusterState::Pairing> paired;
  for (const ResultRow& row : database.run(R"sql(
         SELECT ticket, room, rooms.node AS node, url, booking
         FROM queue LEFT JOIN (rooms JOIN nodes ON id = rooms.node) ON folded_name = room
         WHERE queue.node = $1 AND room IS NOT NULL)sql",
                                           {self})) {
    if (row.has("node")) {
      paired[row.text("ticket")] = {row.text("room"), room_locations::location_in(row, self)};
    } else {
      database.run("UPDATE queue SET room = NULL WHERE ticket = $1", {row.text("ticket")});
    }
  }
  return paired;
}

} // namespace linefall::server::queue
