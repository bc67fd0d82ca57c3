// Taking settings, records, names and replays from one game to another.
#include "game/state/backup.hpp"
#include "rig/game_harness.hpp"
#include "support/source_file.hpp"
#include "wire/secret.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using testing::HasSubstr;

class Backup : public testing::Test {
protected:
  Backup() {
    from.settings().das = 90;
    from.profile.offer(Mode::sprint, {50'000});
    from.profile.offer(Mode::ultra, {100});
    EXPECT_FALSE(from.keyring.keep({secret, "Zoë"}));
    EXPECT_FALSE(from.replay_folder.keep(replay));
  }

  World world;
  GameHarness first{world};
  GameHarness second{world};
  game::Context& from = first.app().context();
  game::Context& to = second.app().context();
  std::string secret = make_secret("0123456789abcdef", 1, 2);
  std::string replay = *read_file(source_file("tests/formats/1/duel.lfreplay"));
};

TEST_F(Backup, BringsEverythingAndCostsNoBetterRecordOrOtherName) {
  to.profile.offer(Mode::ultra, {900});
  ASSERT_FALSE(to.keyring.keep({make_secret("0123456789abcdef", 3, 4), "Al"}));
  const std::string file = *game::export_backup(from);
  EXPECT_EQ(*game::import_backup(to, file),
            "Imported the settings, 1 better record, 1 name and 1 replay");
  EXPECT_TRUE(game::import_backup(to, file));
  EXPECT_EQ(to.settings().das, 90);
  EXPECT_EQ(to.profile.records().at(Mode::sprint).value, 50'000);
  EXPECT_EQ(to.profile.records().at(Mode::ultra).value, 900);
  EXPECT_EQ(to.keyring.load()->size(), 2);
  EXPECT_EQ(to.replay_folder.files()->size(), 1);
}

TEST_F(Backup, ThatWouldBeTooLargeToImportIsNotMade) {
  const std::size_t size = game::export_backup(from)->size();
  EXPECT_TRUE(game::export_backup(from, size));
  EXPECT_THAT(game::export_backup(from, size - 1).why(), HasSubstr("Delete some replays"));
}

TEST_F(Backup, ThatIsDamagedNewerOrSomethingElseChangesNothingAndSaysWhy) {
  const std::string file = *game::export_backup(from);
  std::string newer = file;
  newer[8] = 2;
  EXPECT_THAT(game::import_backup(to, newer).why(), HasSubstr("newer version"));
  EXPECT_THAT(game::import_backup(to, file.substr(0, file.size() - 9)).why(),
              HasSubstr("cut short"));
  EXPECT_THAT(game::import_backup(to, "LFBACKUP").why(), HasSubstr("cut short"));
  EXPECT_THAT(game::import_backup(to, "a photo").why(), HasSubstr("not a backup"));
  EXPECT_EQ(to.settings().das, game::Settings{}.das);
  EXPECT_TRUE(to.keyring.load()->empty());
  EXPECT_EQ(*game::import_backup(to, replay), "Imported the replay");
}

} // namespace
} // namespace linefall::test
