// The settings and the records, as people and disks treat them.
#include "game/settings/profile.hpp"
#include "rig/game_harness.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <fstream>

namespace linefall::test {
namespace {

using game::Profile;
using game::Settings;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Files : public testing::Test {
protected:
  void write(const std::string& name, const std::string& text) const {
    std::ofstream{folder.path() / name, std::ios::binary} << text;
  }
  std::string read(const std::string& name) const { return *read_text(folder.path() / name); }

  TemporaryFolder folder;
  Folders folders{folder.path(), folder.path()};
};

/// While it lives, no file can grow, as on a full disk.
class FullDisk {
public:
  FullDisk() : handler_{std::signal(SIGXFSZ, SIG_IGN)} {
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit none{0, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &none);
  }
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
  }

private:
  void (*handler_)(int);
  rlimit before_{};
};

std::string as_utf16(std::string_view ascii) {
  std::string wide = "\xFF\xFE";
  for (const char letter : ascii) {
    wide.append({letter, '\0'});
  }
  return wide;
}

TEST_F(Files, EverySettingIsKeptForTheNextRun) {
  Settings changed{.name = "Zoë \"#1\" \\o/", .auto_player = {.pieces_per_second = 2.5}};
  for (const game::Field& field : game::setting_fields()) {
    if (const auto* number = std::get_if<int Settings::*>(&field.member)) {
      changed.*(*number) = field.range.most;
    } else {
      bool& value = changed.*std::get<bool Settings::*>(field.member);
      value = !value;
    }
  }
  changed.bindings.bind(game::Control::hold, game::key_source(Key::backslash));
  changed.bindings.bind(game::Control::left, game::button_source(0));
  {
    Profile profile{folders};
    profile.save_settings();
    profile.settings() = changed;
    profile.save_settings();
  }
  Profile profile{folders};
  EXPECT_THAT(profile.take_problems(), IsEmpty());
  EXPECT_TRUE(profile.settings() == changed);
}

TEST(SettingsText, EveryKeyAndButtonHasANameThatReadsBack) {
  for (int key = 0; key < game::key_count; ++key) {
    const game::Source source = game::key_source(static_cast<Key>(key));
    EXPECT_EQ(game::source_from_name(source.device, name_of(source)), source) << key;
  }
  for (game::Source source = game::button_source(0);
       source <= game::axis_source(game::Axis::pad_y, game::Way::positive); ++source.code) {
    EXPECT_EQ(game::source_from_name(source.device, name_of(source)), source) << source.code;
  }
}

TEST(SettingsText, LoadsWithAByteOrderMarkCrlfUtf16OrAnotherLetterCase) {
  const std::string plain =
      "[player]\nname = \"Al\"\n[handling]\ndas = 90\nbuffer = false\n[keys]\nhold = [\"Tab\"]\n";
  const Settings wanted = game::read_settings(plain).settings;
  ASSERT_EQ(wanted.das, 90);
  for (const std::string& text :
       {"\xEF\xBB\xBF" + plain, as_utf16(plain),
        std::string{"[player]\r\nname = "
                    "'Al'\r\n[handling]\r\ndas=90.0\r\nbuffer=false\r\n[keys]\r\nhold = 'Tab'"},
        std::string{"[Player]\nNAME = \"Al\"\n[HANDLING]\nDas = 90\nBuffer = False\n[keys]\nHold = "
                    "[\"TAB\"]\n"}}) {
    const game::ReadSettings read = game::read_settings(text);
    EXPECT_THAT(read.mistakes, IsEmpty()) << text;
    EXPECT_TRUE(read.settings == wanted) << text;
  }
}

TEST_F(Files, AWrongValueNamesItsLineFallsBackAndIsNotOverwritten) {
  for (const auto& [line, why] : {std::pair<std::string, std::string>{"das = -5", "from 0 to 1000"},
                                  {"das = 1.5", "whole number"},
                                  {"das = nan", "whole number"},
                                  {"das = \"fast\"", "whole number"},
                                  {"das = []", "whole number"},
                                  {"das = 90 ms", "not valid TOML"},
                                  {"das = [90", "not valid TOML"},
                                  {"buffer = 2", "true or false"},
                                  {"dass = 90", "is not a setting"}}) {
    const std::string text = "[handling]\narr = 0\n" + line + "\nsoft_drop = 5\n";
    write("settings.toml", text);
    Profile profile{folders};
    EXPECT_THAT(profile.take_problems(),
                ElementsAre(AllOf(HasSubstr("settings.toml, line 3: "), HasSubstr(why))));
    EXPECT_TRUE(profile.settings() == (Settings{.arr = 0, .soft_drop = 5})) << line;

    profile.settings().mute = true;
    profile.save_settings();
    EXPECT_EQ(read("settings.toml"), text);
    EXPECT_THAT(profile.take_problems(), ElementsAre(HasSubstr("not overwritten")));
  }
}

TEST_F(Files, SavingKeepsWhatAPersonWrote) {
  write("settings.toml", "# Mine\r\n[Handling]\r\n  DAS = 90 # from the old "
                         "game\r\n\r\n[keys]\r\nhold = [\r\n  'C',\r\n]\r\n");
  Profile profile{folders};
  profile.settings().das = 80;
  profile.settings().mute = true;
  profile.settings().bindings.bind(game::Control::hold, game::key_source(Key::v));
  profile.save_settings();
  EXPECT_EQ(read("settings.toml"),
            "# Mine\r\n[Handling]\r\n  DAS = 80 # from the old game\r\n\r\n[keys]\r\nhold = "
            "[\"C\", \"V\"]\r\n\r\n[sound]\r\nmute = true # Silences both.\r\n");
}

TEST_F(Files, AnEditMadeWhileTheGameRunsIsKeptBesideTheGamesOwnChange) {
  Profile profile{folders};
  write("settings.toml", "[handling]\ndas = 1 # Mine.\n");
  profile.settings().arr = 2;
  profile.save_settings();
  EXPECT_THAT(read("settings.toml"), HasSubstr("das = 1 # Mine."));
  EXPECT_EQ(Profile{folders}.settings().arr, 2);
  EXPECT_TRUE(profile.take_problems().empty());
}

TEST_F(Files, AMistakeMadeWhileTheGameRunsIsNotOverwritten) {
  Profile profile{folders};
  write("settings.toml", "[handling]\ndas = fast\n");
  profile.settings().arr = 2;
  profile.save_settings();
  EXPECT_EQ(read("settings.toml"), "[handling]\ndas = fast\n");
  EXPECT_THAT(profile.take_problems(), ElementsAre(HasSubstr("has a mistake")));
}

TEST_F(Files, TwoWindowsKeepEachOthersRecords) {
  Profile first{folders};
  Profile second{folders};
  const game::Record race{50'000, {{1s, 4}, {50s, 40}}};
  EXPECT_TRUE(first.offer(Mode::sprint, race));
  EXPECT_FALSE(second.offer(Mode::sprint, {50'000}));
  EXPECT_TRUE(second.offer(Mode::ultra, {900}));
  EXPECT_EQ(Profile{folders}.records(),
            (game::Records{{Mode::sprint, race}, {Mode::ultra, {900}}}));
}

TEST_F(Files, AFullDiskLeavesTheOldRecordsWhole) {
  Profile profile{folders};
  ASSERT_TRUE(profile.offer(Mode::ultra, {900}));
  const std::string before = read("records.toml");
  {
    const FullDisk full;
    profile.offer(Mode::ultra, {1000});
  }
  EXPECT_THAT(profile.take_problems(),
              ElementsAre(AllOf(HasSubstr("cannot save"), HasSubstr("records.toml"))));
  EXPECT_EQ(profile.records().at(Mode::ultra).value, 1000);
  EXPECT_EQ(read("records.toml"), before);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder.path()}, {}), 1);
}

TEST_F(Files, WhereNothingCanBeWrittenTheGameSaysSoAndPlaysOn) {
  // Unlike a folder's permissions, this stops root too.
  write("in-the-way", "");
  game::Launch launch = solo(Mode::marathon);
  launch.folders = {folder.path(), folder.path() / "in-the-way"};
  World world;
  GameHarness harness{world, launch};
  ASSERT_TRUE(harness.reaches("Playing"));
  ASSERT_TRUE(harness.top_out().comes_to_show("Cannot save"));
  EXPECT_THAT(harness.text(), HasSubstr("NEW RECORD"));
  EXPECT_TRUE(harness.press(Key::enter).reaches("Countdown"));
}

} // namespace
} // namespace linefall::test
