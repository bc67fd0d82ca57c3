// What is peculiar to the SQLite file.
#include "storage/files.hpp"
#include "store/storage.hpp"
#include "store/store.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using namespace server;
namespace fs = std::filesystem;

class SqliteFile : public testing::Test {
protected:
  TemporaryFolder folder;
  fs::path file = folder.path() / "linefall.sqlite";
  Sqlite database{file};
};

TEST_F(SqliteFile, EveryCommitIsSynchronous) {
  EXPECT_EQ(database.run("PRAGMA synchronous").at(0).whole("synchronous"), 2);
}

/// Why a store does not open on that folder. It must leave the database as it was.
std::string refusal_of(const fs::path& folder) {
  const std::string before = *read_file(folder / "linefall.sqlite");
  const auto store = Store::open({.folder = folder, .date = [] { return 0ms; }});
  EXPECT_EQ(*read_file(folder / "linefall.sqlite"), before);
  return store ? "" : store.why();
}

TEST_F(SqliteFile, ADatabaseFromANewerVersionIsRefusedUntouchedEvenAfterACrash) {
  database.run("PRAGMA user_version = 2");
  const TemporaryFolder crashed;
  fs::copy(file, crashed.path());
  fs::copy(file.string() + "-wal", crashed.path());
  EXPECT_THAT(refusal_of(crashed.path()), testing::HasSubstr("format 2, from a newer version"));
  const TemporaryFolder closed;
  database.run("VACUUM INTO $1", {(closed.path() / "linefall.sqlite").string()});
  EXPECT_THAT(refusal_of(closed.path()), testing::HasSubstr("format 2, from a newer version"));
  EXPECT_EQ(std::distance(fs::directory_iterator{closed.path()}, {}), 1);
}

TEST_F(SqliteFile, AFileThatIsNotOursIsRefusedUntouched) {
  const TemporaryFolder other;
  database.run("PRAGMA application_id = 7");
  database.run("VACUUM INTO $1", {(other.path() / "linefall.sqlite").string()});
  EXPECT_THAT(refusal_of(other.path()), testing::HasSubstr("another program's"));
  ASSERT_EQ(write_atomically(other.path() / "linefall.sqlite", std::string(999, 'x')),
            std::nullopt);
  EXPECT_THAT(refusal_of(other.path()), testing::HasSubstr("not a database"));
}

} // namespace
} // namespace linefall::test
