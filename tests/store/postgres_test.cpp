// What is peculiar to PostgreSQL, and moving a SQLite server into it.
#include "store/accounts.hpp"
#include "store/import.hpp"
#include "store/migrations.hpp"
#include "store/results.hpp"
#include "store/sanctions.hpp"
#include "store/storage.hpp"
#include "store/store.hpp"
#include "store/strikes.hpp"
#include "support/source_file.hpp"

#include <gmock/gmock.h>

#include <future>

namespace linefall::test {
namespace {

using namespace server;
using testing::HasSubstr;

class PostgreSql : public testing::Test {
protected:
  static std::string refusal_at(const std::string& url) {
    const auto store = Store::open({.postgres_url = url, .date = [] { return 0ms; }});
    return store ? "" : store.why();
  }

  Result<Imported> import(const std::filesystem::path& source) const {
    return import_sqlite(source, postgres.url(), [](auto...) {});
  }

  /// A data folder with the database of format 1.
  std::filesystem::path old_server() const {
    std::filesystem::copy(source_file("tests/formats/1/linefall.sqlite"), folder.path());
    return folder.path();
  }

  TemporaryFolder folder;
  PostgresServer postgres;
  Postgres database{{postgres.url()}};
};

TEST_F(PostgreSql, CommitsAreSynchronousEvenWhereThatIsNotTheDefault) {
  database.run("ALTER DATABASE postgres SET synchronous_commit = off");
  EXPECT_EQ(
      Postgres{{postgres.url()}}.run("SHOW synchronous_commit").at(0).text("synchronous_commit"),
      "on");
}

TEST_F(PostgreSql, ANewerFormatOrAnotherProgramsTablesAreRefused) {
  database.run("UPDATE facts SET value = '2' WHERE name = 'format'");
  EXPECT_THAT(refusal_at(postgres.url()), HasSubstr("format 2, from a newer version"));
  database.run("DELETE FROM facts");
  EXPECT_THAT(refusal_at(postgres.url()), HasSubstr("another program's"));
  EXPECT_FALSE(database.find("SELECT 1 FROM facts"));
}

TEST_F(PostgreSql, NodesThatStartTogetherMakeTheTablesOnce) {
  database.link().run_script("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
  std::vector<std::future<std::string>> starts(4);
  std::ranges::generate(starts,
                        [&] { return std::async(std::launch::async, refusal_at, postgres.url()); });
  for (auto& start : starts) {
    EXPECT_EQ(start.get(), "");
  }
}

TEST_F(PostgreSql, AFailureNamesTheCauseAndNeverThePassword) {
  const ReservedPort nobody;
  const std::string why = refusal_at("postgresql://al:sesame@" + nobody.address() + "/games");
  EXPECT_THAT(why,
              testing::AllOf(HasSubstr("Connection refused"), testing::Not(HasSubstr("sesame"))));
  for (const char* url :
       {"postgresql://al:ses@me@db/x", "postgresql://al:ses/ame@db/x", "host=db", "mysql://db"}) {
    EXPECT_FALSE(is_postgres_url(url)) << url;
  }
  EXPECT_TRUE(is_postgres_url("postgres:///linefall?host=/run/postgresql"));
}

TEST_F(PostgreSql, AnIdleConnectionComesBackAfterARestartButATransactionDoesNot) {
  const auto restart = [&] {
    postgres.crash();
    postgres.start();
  };
  restart();
  EXPECT_TRUE(accounts::claim(database, {.name = "Al"}, "al", 0ms));
  const auto work = [&] {
    accounts::rename(database, AccountId{1}, "Bo");
    restart();
    accounts::claim(database, {.name = "Cy"}, "cy", 0ms);
  };
  EXPECT_THROW(database.transact(work), std::exception);
  EXPECT_EQ(database.run("SELECT string_agg(name, ' ') AS names FROM players").at(0).text("names"),
            "Al");
}

TEST_F(PostgreSql, AServerThatDoesNotAnswerIsGivenUpOn) {
  PostgresLink link{postgres.url(), 50ms};
  EXPECT_THAT([&] { link.run("SELECT pg_sleep(600)", {}); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("has not answered")));
  EXPECT_FALSE(link.alive());
}

TEST_F(PostgreSql, TwoNodesThatRateOnePlayerAtOnceLoseNoRound) {
  std::vector<AccountId> players;
  for (const std::string name : {"Al", "Bo", "Cy"}) {
    players.push_back(accounts::claim(database, {.name = name}, name, 0ms).value().id);
  }
  const auto play = [&](int opponent) {
    Postgres own{{postgres.url()}};
    for (int round = 0; round < 20; ++round) {
      own.transact([&] {
        results::save(own, {.key = std::to_string(100 * opponent + round),
                            .mode = Mode::versus,
                            .counts = true,
                            .lines = {{players[0]}, {players[opponent]}}});
      });
    }
  };
  auto other = std::async(std::launch::async, play, 1);
  play(2);
  other.get();
  EXPECT_EQ(accounts::find(database, "Al").value().rating.games, 40);
}

TEST_F(PostgreSql, AStrikeLocksThePlayersRowsAsRatingThemDoes) {
  const AccountId al = accounts::claim(database, {.name = "Al"}, "al", 0ms).value().id;
  const AccountId bo = accounts::claim(database, {.name = "Bo"}, "bo", 0ms).value().id;
  const std::int64_t match = results::add_match(
      database, {.key = "duel", .mode = Mode::versus, .counts = true, .lines = {{al}, {bo}}});
  Postgres other{{postgres.url()}};
  const auto unlocked = [&] {
    return other.run("SELECT id FROM players FOR NO KEY UPDATE SKIP LOCKED").size();
  };
  database.transact([&] {
    EXPECT_TRUE(strikes::set_struck(database, match, true));
    EXPECT_EQ(unlocked(), 0U);
  });
  EXPECT_EQ(unlocked(), 2U);
}

TEST_F(PostgreSql, AnImportCopiesEveryCellAndUsesNoIdAgain) {
  const auto source = old_server() / sqlite_file_name;
  {
    Sqlite before{source};
    sanctions::add(before, sanctions::Kind::ban, {.name = "a \"b\", \\N", .address = ""});
    const AccountId last = accounts::claim(before, {.name = "Gone"}, "gone", 0ms).value().id;
    ASSERT_EQ(last, AccountId{3});
    accounts::erase(before, last, "gone", 0ms);
    before.run_script(
        "INSERT INTO series VALUES (1, 't', 2, 'club', 'club', 1, 3, 0, NULL, 1, 2, 1);"
        "INSERT INTO recent_wins VALUES (1, 1, 2, 3);"
        "INSERT INTO tournaments VALUES (1, 2, 1, 0, 1, 2, 0, 'Cup', 1, x'00ff');"
        "INSERT INTO tournament_entrants VALUES (1, 1, 0);"
        "INSERT INTO tournament_rounds VALUES (1, 1);"
        "INSERT INTO standing_rooms VALUES ('club', 'Club', '', 1, x'00');"
        "INSERT INTO room_owners VALUES ('club', 'al', 1);"
        "INSERT INTO mutes VALUES ('', '10.0.0.1', NULL, 0, 'why', 1);"
        "INSERT INTO forbidden_names VALUES ('*x*');"
        "INSERT INTO recovery_codes VALUES (1, 'print', 5);"
        "INSERT INTO reports VALUES (1, 2, 'name', 'Al', 'Bo', '', 1, 0);"
        "INSERT INTO moderation_log VALUES (1, 2, '', 'ban', 'Al', '', 0);"
        "INSERT INTO series_rounds VALUES (1, 1, 0);"
        "INSERT INTO series_members VALUES (1, 0, 0, 0, 1, 1, NULL);"
        "INSERT INTO set_aside VALUES ('t', 2, 'why', '{}', x'00ff')");
  }
  const auto imported = import(folder.path());
  ASSERT_TRUE(imported) << imported.why();
  EXPECT_EQ(imported->matches, 3);
  const auto cells_of = [](Database& each, const std::string& table) {
    std::set<std::vector<server::ResultRow::Cell>> cells;
    for (const server::ResultRow& row : each.run("SELECT * FROM " + table)) {
      cells.insert(row.cells());
    }
    cells.erase({"format", "1"});
    return cells;
  };
  Sqlite after{source};
  const server::ResultRows tables =
      after.run("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
  EXPECT_EQ(tables.size(), 25);
  for (const server::ResultRow& table : tables) {
    EXPECT_THAT(cells_of(after, table.text("name")), testing::Not(testing::IsEmpty()));
    EXPECT_EQ(cells_of(database, table.text("name")), cells_of(after, table.text("name")));
  }
  EXPECT_EQ(accounts::claim(database, {.name = "New"}, "new", 0ms).value().id, AccountId{4});
}

TEST_F(PostgreSql, AnImportOfAnOlderFileLeavesThatFileAsItWas) {
  const auto source = old_server() / sqlite_file_name;
  const auto imported = import(source);
  ASSERT_TRUE(imported) << imported.why();
  Sqlite after{source, Sqlite::Upgrade::no};
  EXPECT_EQ(schema_version(after), 1);
  EXPECT_EQ(schema_version(database), all_migrations().back().version);
}

TEST_F(PostgreSql, AnImportIsRefusedFromNowhereFromARunningServerAndIntoData) {
  EXPECT_THAT(import(folder.path()).why(), HasSubstr("no such file"));
  {
    const ServerProcess running{{"--data-dir", old_server()}};
    EXPECT_THAT(import(folder.path()).why(), HasSubstr("Stop the server"));
  }
  accounts::claim(database, {.name = "Al"}, "al", 0ms);
  EXPECT_THAT(import(folder.path()).why(), HasSubstr("Name an empty database"));
  EXPECT_FALSE(database.find("SELECT 1 FROM matches"));
}

} // namespace
} // namespace linefall::test
