// What a host needs on a bad day: the checks at the start, scheduled backups, and restoring one.
#include "storage/files.hpp"
#include "store/restore.hpp"
#include "store/store.hpp"
#include "support/process.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <future>

namespace linefall::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

class Keeping : public testing::Test {
protected:
  Keeping() { write_note("first"); }

  void write_note(const std::string& note) const {
    server::Sqlite{file}.run("INSERT OR REPLACE INTO facts (name, value) VALUES ('note', $1)",
                             {note});
  }
  static std::string note_in(const fs::path& database) {
    return server::Sqlite{database}
        .run("SELECT value FROM facts WHERE name = 'note'")
        .at(0)
        .text("value");
  }
  static void zero_a_page(const fs::path& database) {
    std::fstream stream{database, std::ios::in | std::ios::out | std::ios::binary};
    stream.seekp(std::streamoff{5} * 4096) << std::string(4096, '\0');
  }
  Result<std::unique_ptr<server::Store>> open() const {
    return server::Store::open({.folder = data.path(), .date = [] { return 0ms; }});
  }
  std::vector<std::string> backups() const {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator{data.path() / "backups"}) {
      names.push_back(entry.path().filename());
    }
    std::ranges::sort(names);
    return names;
  }
  fs::path back_up() const { return server::Sqlite{file}.back_up("mine.sqlite"); }

  TemporaryFolder data;
  fs::path file = data.path() / "linefall.sqlite";
};

TEST_F(Keeping, ASecondServerOnOneFolderIsRefusedUntilTheFirstHasStopped) {
  {
    const auto first = open();
    ASSERT_TRUE(first);
    EXPECT_THAT(open().why(), HasSubstr("another server is running on that folder"));
  }
  EXPECT_TRUE(open());
}

TEST_F(Keeping, ADamagedOrEmptiedDatabaseIsRefusedUntouched) {
  zero_a_page(file);
  const std::string damaged = *read_file(file);
  EXPECT_THAT(open().why(), testing::AllOf(HasSubstr("it is damaged"), HasSubstr("restore FILE")));
  EXPECT_EQ(*read_file(file), damaged);
  fs::resize_file(file, 0);
  EXPECT_THAT(open().why(), HasSubstr("it is an empty file"));
  EXPECT_EQ(fs::file_size(file), 0);
}

TEST_F(Keeping, AServerWhoseFileIsDeletedIsNotReady) {
  ServerProcess server{{"--data-dir", data.path()}};
  EXPECT_THAT(server.get("/readyz"), HasSubstr(" 200 "));
  fs::remove(file);
  EXPECT_TRUE(eventually([&] { return server.get("/readyz").ends_with("no database\n"); }));
  EXPECT_TRUE(
      eventually([&] { return server.process().err().find("was deleted") != std::string::npos; }));
}

TEST_F(Keeping, OnlyTheOldestScheduledBackupsAreDeleted) {
  back_up();
  ASSERT_FALSE(write_atomically(data.path() / "backups/scheduled-by-hand.sqlite", "mine"));
  server::Sqlite database{file};
  for (int start = 0; start < 8; ++start) { // It is restarted twice a day.
    server::BackupSchedule schedule{{.hours = 24, .keep = 2}, data.path(), {}};
    for (Millis date = start * 12h; date < (start + 1) * 12h; date += 1min) {
      schedule.run_if_due(database, date);
    }
  }
  EXPECT_THAT(backups(),
              ElementsAre("mine.sqlite", "scheduled-19700103-000500.sqlite",
                          "scheduled-19700104-000500.sqlite", "scheduled-by-hand.sqlite"));
  EXPECT_EQ(note_in(data.path() / "backups/scheduled-19700104-000500.sqlite"), "first");
}

TEST_F(Keeping, ABackupThatFailsDeletesNone) {
  server::BackupSchedule schedule{{.hours = 1, .keep = 1}, data.path(), {}};
  for (const Millis date : {0min, 5min}) {
    server::Sqlite database{file};
    schedule.run_if_due(database, date);
  }
  server::Sqlite database{file};
  zero_a_page(file);
  schedule.run_if_due(database, 2h);
  EXPECT_TRUE(schedule.failing() && schedule.met_damage());
  EXPECT_THAT(backups(), ElementsAre("scheduled-19700101-000500.sqlite"));
}

TEST_F(Keeping, RestoringKeepsWhatItReplaces) {
  const fs::path backup = back_up();
  write_note("second");
  Process restoring{{program("linefall-server"), "restore", backup, "--data-dir", data.path()}};
  ASSERT_EQ(restoring.wait(), 0) << restoring.err();
  EXPECT_EQ(note_in(file), "first");
  ASSERT_THAT(backups(), ElementsAre("mine.sqlite", testing::StartsWith("replaced-")));
  EXPECT_THAT(restoring.out(), HasSubstr(backups()[1]));
  EXPECT_EQ(note_in(data.path() / "backups" / backups()[1]), "second");
}

TEST_F(Keeping, RestoringKeepsTheLogOfAServerThatCrashedAndDoesNotApplyIt) {
  const fs::path backup = back_up();
  const TemporaryFolder crashed;
  server::Sqlite running{file};
  running.run("UPDATE facts SET value = 'second' WHERE name = 'note'");
  fs::copy(file, crashed.path());
  fs::copy(file.string() + "-wal", crashed.path());
  const auto done = server::restore(backup, crashed.path(), 0ms);
  ASSERT_TRUE(done) << done.why();
  EXPECT_EQ(note_in(crashed.path() / "linefall.sqlite"), "first");
  EXPECT_EQ(note_in(done->replaced.value()), "second");
}

TEST_F(Keeping, NothingIsRestoredFromABadFileOrUnderARunningServer) {
  const fs::path backup = back_up();
  write_note("second");
  const auto refusal = [&](const fs::path& from) {
    const auto done = server::restore(from, data.path(), 0ms);
    EXPECT_EQ(note_in(file), "second");
    return done ? "" : done.why();
  };
  {
    const auto running = open();
    EXPECT_THAT(refusal(backup), HasSubstr("another server is running"));
  }
  EXPECT_THAT(refusal(data.path() / "missing"), HasSubstr("No such file"));
  EXPECT_THAT(refusal(data.path()), HasSubstr("it is not a file"));
  zero_a_page(backup);
  EXPECT_THAT(refusal(backup), HasSubstr("it is damaged"));
  EXPECT_THAT(backups(), ElementsAre("mine.sqlite"));
}

TEST_F(Keeping, WhatRootRestoresBelongsToTheFoldersOwner) {
  if (geteuid() != 0) {
    GTEST_SKIP() << "only root can give a file away";
  }
  const TemporaryFolder theirs;
  fs::copy(file, theirs.path());
  ASSERT_EQ(chown(theirs.path().c_str(), 1234, 1234), 0);
  ASSERT_TRUE(server::restore(back_up(), theirs.path(), 0ms));
  for (const auto& entry : fs::recursive_directory_iterator{theirs.path()}) {
    struct stat status {};
    stat(entry.path().c_str(), &status);
    EXPECT_EQ(status.st_uid, 1234) << entry.path();
  }
}

TEST_F(Keeping, EachAddressGetsItsTurnAtTheDatabase) {
  std::string order;
  {
    std::promise<void> release;
    server::Worker worker{
        std::make_shared<server::Sqlite>(file), {}, {}, {}, server::Worker::Order::by_turns};
    worker.add([held = release.get_future().share()](server::Database&) { held.wait(); });
    for (const char* address : {"a", "a", "a", "b", "b", "c"}) {
      worker.add([&order, address](server::Database&) { order += address; }, address);
    }
    release.set_value();
  }
  EXPECT_EQ(order, "abcaba");
}

} // namespace
} // namespace linefall::test
