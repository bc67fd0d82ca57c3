// Upgrading a database that an earlier version made.
#include "storage/files.hpp"
#include "store/migrations.hpp"
#include "store/storage.hpp"
#include "support/source_file.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using namespace server;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Migrations : public testing::TestWithParam<Backend> {
protected:
  Storage storage{GetParam()};
  std::unique_ptr<Database> connection = storage.connect();
  Database& database = *connection;
  const int latest = all_migrations().back().version;
};

TEST_P(Migrations, ANewDatabaseHasHadThemAllAndTheyCountUpFromTwo) {
  EXPECT_EQ(schema_version(database), latest);
  for (int version = 2; const Migration& migration : all_migrations()) {
    EXPECT_EQ(migration.version, version++);
  }
}

TEST_P(Migrations, EachStepRunsOnceAndInOrder) {
  const std::array steps{Migration{latest + 1, "CREATE TABLE notes (id {serial}, text TEXT)"},
                         Migration{latest + 2, "INSERT INTO notes (text) VALUES ('once')"}};
  migrate(database, steps);
  migrate(*storage.connect(), steps);
  EXPECT_EQ(database.run("SELECT text FROM notes").size(), 1);
  EXPECT_EQ(schema_version(database), latest + 2);
}

TEST_P(Migrations, AStepThatFailsIsUndoneAndTheOneBeforeItStays) {
  const std::array steps{
      Migration{latest + 1, "CREATE TABLE kept (id INTEGER)"},
      Migration{latest + 2, "CREATE TABLE undone (id INTEGER); SELECT nonsense"}};
  EXPECT_THAT([&] { migrate(database, steps); },
              ThrowsMessage<std::runtime_error>(HasSubstr("was undone")));
  EXPECT_EQ(schema_version(database), latest + 1);
  EXPECT_THAT(database.run("SELECT id FROM kept"), testing::IsEmpty());
  EXPECT_THROW(database.run("SELECT id FROM undone"), std::runtime_error);
}

// The release's nodes make this check each time that they connect.
TEST_P(Migrations, TheFormatStaysOneThatTheFirstReleaseAccepts) {
  if (GetParam() == Backend::sqlite) {
    EXPECT_EQ(database.run("PRAGMA user_version").at(0).whole("user_version"), 1);
  } else {
    EXPECT_EQ(database.run("SELECT value FROM facts WHERE name = 'format'").at(0).text("value"),
              "1");
  }
}

ON_BOTH_DATABASES(Migrations);

class OldSqliteFile : public testing::Test {
protected:
  OldSqliteFile() { std::filesystem::copy(source_file("tests/formats/1/linefall.sqlite"), file); }

  TemporaryFolder folder;
  std::filesystem::path file = folder.path() / sqlite_file_name;
};

TEST_F(OldSqliteFile, IsBackedUpOnceBeforeItIsMigrated) {
  const auto backup = folder.path() / "backups/linefall-schema-1.sqlite";
  Sqlite upgraded{file};
  EXPECT_EQ(schema_version(upgraded), all_migrations().back().version);
  {
    Sqlite copy{backup, Sqlite::Upgrade::no};
    EXPECT_EQ(schema_version(copy), 1);
    EXPECT_EQ(copy.run("SELECT id FROM matches").size(), 3);
  }
  std::filesystem::remove_all(backup.parent_path());
  const Sqlite again{file};
  EXPECT_FALSE(std::filesystem::exists(backup.parent_path()));
}

TEST_F(OldSqliteFile, IsNotMigratedIfNoBackupCanBeMade) {
  ASSERT_EQ(write_atomically(folder.path() / "backups", "a file in the folder's way"),
            std::nullopt);
  EXPECT_THAT([&] { Sqlite{file}; },
              ThrowsMessage<std::runtime_error>(HasSubstr("no backup could be made")));
  Sqlite untouched{file, Sqlite::Upgrade::no};
  EXPECT_EQ(schema_version(untouched), 1);
}

} // namespace
} // namespace linefall::test
