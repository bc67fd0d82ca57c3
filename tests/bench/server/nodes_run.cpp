// What PostgreSQL does for each match of three nodes, and what that suggests for a large server.
#include "bench/server/gauges.hpp"
#include "bench/server/runs.hpp"
#include "store/postgres.hpp"
#include "support/postgres_server.hpp"

#include <fmt/core.h>

#include <cmath>
#include <list>
#include <thread>

namespace linefall::test {
namespace {

constexpr int node_count = 3;

// What the estimate assumes.
constexpr double many_players = 100'000;
constexpr double match_seconds = 120;
constexpr double usable_core = 0.7;

struct Work {
  double database_seconds = 0;
  double node_seconds = 0;
  double matches = 0;
  double transactions = 0;
  double rows_written = 0;
  double log_bytes = 0;
  double stored_bytes = 0;
};

Work work_so_far(server::Database& database, const PostgresServer& postgres,
                 std::list<ServerProcess>& nodes) {
  const server::ResultRow row = database
                                    .run(R"sql(
    SELECT (SELECT count(*) FROM matches) AS matches, xact_commit AS transactions,
           tup_inserted + tup_updated + tup_deleted AS rows,
           (pg_current_wal_lsn() - '0/0')::bigint AS log, pg_database_size(datid) AS stored
    FROM pg_stat_database WHERE datname = current_database())sql")
                                    .at(0);
  const auto figure = [&](const char* name) { return static_cast<double>(row.whole(name)); };
  Work work{cpu_seconds(postgres.pid()),
            0,
            figure("matches"),
            figure("transactions"),
            figure("rows"),
            figure("log"),
            figure("stored")};
  for (const server::ResultRow& process : database.run("SELECT pid FROM pg_stat_activity")) {
    work.database_seconds += cpu_seconds(static_cast<pid_t>(process.whole("pid")));
  }
  for (ServerProcess& node : nodes) {
    work.node_seconds += cpu_seconds(node.process().pid());
  }
  return work;
}

} // namespace

void run_nodes(int players, Millis time) {
  pin(0, allowed_cores());
  const PostgresServer postgres;
  server::Postgres database{{postgres.url()}};
  Arguments flags = open_doors;
  flags.insert(flags.end(), {"--database", postgres.url()});
  std::list<ServerProcess> nodes;
  while (nodes.size() < node_count) {
    nodes.emplace_back(flags);
  }
  constexpr auto idle_time = 10s;
  const Work at_start = work_so_far(database, postgres, nodes);
  std::this_thread::sleep_for(idle_time);
  const double idle_cores =
      (work_so_far(database, postgres, nodes).database_seconds - at_start.database_seconds) /
      idle_time.count();

  Crowd crowd{nodes.front().port()};
  for (int index = 0; index < players; ++index) {
    crowd.add({.claims = true, .stamina = 3min});
    crowd.run(5ms);
  }
  crowd.run(3 * warm_up_time);
  const Work before = work_so_far(database, postgres, nodes);
  crowd.run(time);
  const Work after = work_so_far(database, postgres, nodes);

  const double seconds = std::chrono::duration<double>{time}.count();
  const double matches = after.matches - before.matches;
  const auto each = [&](double Work::*figure) {
    return (after.*figure - before.*figure) / matches;
  };
  const double match_cpu = each(&Work::database_seconds) - idle_cores * seconds / matches;
  const double player_cores = (after.node_seconds - before.node_seconds) / seconds / players;
  fmt::print("{} nodes, {} players in rated quick matches, {:.0f} matches in {:.0f} s, {} errors\n",
             node_count, players, matches, seconds, crowd.tally.errors);
  fmt::print("PostgreSQL, for each idle node: {:.2f}% of a core\n", 100 * idle_cores / node_count);
  fmt::print(
      "PostgreSQL, for each match: {:.2f} ms of CPU, {:.1f} transactions, {:.1f} rows written, "
      "{:.1f} kB of log, {:.1f} kB stored\n",
      1000 * match_cpu, each(&Work::transactions), each(&Work::rows_written),
      each(&Work::log_bytes) / 1000, each(&Work::stored_bytes) / 1000);
  fmt::print("A node, for each player and second: {:.0f} µs of CPU\n", 1e6 * player_cores);
  const double needed = std::ceil(many_players * player_cores / usable_core);
  const double rate = many_players / 2 / match_seconds;
  fmt::print("An estimate, not a measurement, for {:.0f} players in duels of {:.0f} s: {:.0f} "
             "nodes at {} of "
             "a core each, {:.0f} matches a second, and {:.1f} cores for PostgreSQL\n",
             many_players, match_seconds, needed, usable_core, rate,
             rate * match_cpu + needed * idle_cores / node_count);
}

} // namespace linefall::test
