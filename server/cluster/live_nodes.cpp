#include "cluster/live_nodes.hpp"

#include "store/migrations.hpp"

namespace linefall::server::live_nodes {

bool enrol(Database& database, const Peer& self, int space) {
  database.run("DELETE FROM nodes WHERE url = $1 AND seen < now() - interval '2 s'", {self.url});
  return database
      .find(R"sql(
    INSERT INTO nodes (id, url, space, draining, version) VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT DO NOTHING RETURNING pg_notify('linefall_nodes', id))sql",
            {self.id, self.url, space, self.draining, all_migrations().back().version})
      .has_value();
}

bool beat(Database& database, const Peer& self, int space) {
  return database
      .find(R"sql(
    UPDATE nodes SET space = $2, draining = $3, players = $4, seen = now(),
      steady_since = CASE WHEN seen < now() - interval '2 s' THEN now() ELSE steady_since END
    WHERE id = $1 RETURNING id)sql",
            {self.id, space, self.draining, self.players})
      .has_value();
}

std::vector<std::string> remove_dead_nodes(Database& database, const Peer& self) {
  std::vector<std::string> urls;
  for (const ResultRow& row : database.run(R"sql(
         DELETE FROM nodes WHERE id IN (
           SELECT other.id FROM nodes AS other, nodes AS own
           WHERE own.id = $1 AND own.seen > now() - interval '2 s'
             AND greatest(other.seen, own.steady_since) < now() - interval '5 s'
           FOR UPDATE OF other SKIP LOCKED)
         RETURNING url, pg_notify('linefall_nodes', id))sql",
                                           {self.id})) {
    urls.push_back(row.text("url"));
  }
  return urls;
}

std::vector<Peer> peers_of(Database& database, const Peer& self) {
  std::vector<Peer> peers;
  for (const ResultRow& row : database.run(R"sql(
         SELECT id, url, players, draining = 1 OR seen < now() - interval '2 s' AS draining
         FROM nodes WHERE id <> $1 ORDER BY space DESC, id)sql",
                                           {self.id})) {
    peers.push_back({row.text("id"), row.text("url"), row.flag("draining"),
                     static_cast<int>(row.whole("players"))});
  }
  return peers;
}

void leave(Database& database, const Peer& self) {
  database.run("DELETE FROM nodes WHERE id = $1 RETURNING pg_notify('linefall_nodes', id)",
               {self.id});
}

} // namespace linefall::server::live_nodes
