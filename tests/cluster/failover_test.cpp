// A real node on a real PostgreSQL primary with a synchronous standby, under a crowd that plays.
#include "load/crowd.hpp"
#include "store/postgres.hpp"
#include "support/postgres_server.hpp"
#include "wire/replay_file.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

class Failover : public testing::Test {
protected:
  Failover() {
    server::PostgresLink link{primary.url(), 30s};
    link.run_script("ALTER SYSTEM SET synchronous_standby_names = '*'");
    link.run_script("SELECT pg_reload_conf()");
    EXPECT_TRUE(eventually([&] {
      return !link.run("SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync'", {}).empty();
    }));
    node.emplace(Arguments{"--database", "postgresql://postgres@" + primary.address() + "," +
                                             standby.address() + "/postgres"});
    crowd.emplace(node->port()).add_duels(20, 1s);
    await_more_results();
  }

  void await_more_results() {
    const std::size_t before = crowd->tally.saved.size();
    ASSERT_TRUE(crowd->run_until([&] { return crowd->tally.saved.size() >= before + 10; }));
  }

  void await_readiness(const std::string& answer) {
    ASSERT_TRUE(crowd->run_until([&] { return node->get("/readyz").ends_with(answer); }));
  }

  /// All that players were told is saved is there, and so is every round that has ended.
  void expect_all_results_in(const PostgresServer& database) {
    server::Postgres stored{{database.url()}};
    const std::int64_t ended = crowd->tally.results / 2;
    EXPECT_TRUE(crowd->run_until([&] { return std::ssize(crowd->tally.saved) >= ended; }));
    for (const auto& [id, seed] : crowd->tally.saved) {
      const auto row = stored.find("SELECT file FROM replays WHERE match_id = $1", {id});
      ASSERT_TRUE(row) << id;
      EXPECT_EQ(decode_replay(row->text("file"))->seed, Seed{seed}) << id;
    }
    EXPECT_THAT(node->process().err(), testing::Not(testing::HasSubstr("cannot be stored")));
  }

  PostgresServer primary;
  PostgresServer standby{&primary};
  std::optional<ServerProcess> node;
  std::optional<Crowd> crowd;
};

TEST_F(Failover, NoResultIsLostWhenTheStandbyIsPromoted) {
  primary.crash();
  await_readiness("no database\n");
  const std::int64_t before = crowd->tally.results;
  ASSERT_TRUE(crowd->run_until([&] { return crowd->tally.results > before + 4; }));
  server::PostgresLink{standby.url() + "?target_session_attrs=any", 30s}.run_script(
      "SELECT pg_promote()");
  await_readiness("ok\n");
  await_more_results();
  expect_all_results_in(standby);
}

TEST_F(Failover, ANodeGoesBackToAPrimaryThatRestarts) {
  primary.crash();
  await_readiness("no database\n");
  primary.start();
  await_readiness("ok\n");
  await_more_results();
  expect_all_results_in(primary);
}

} // namespace
} // namespace linefall::test
