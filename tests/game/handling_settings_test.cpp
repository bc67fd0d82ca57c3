// Typing the times of handling, and rebinding keys, on the screen and in the file.
#include "rig/game_harness.hpp"
#include "storage/files.hpp"
#include "support/source_file.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using game::Control;
using game::TimeUnit;
using testing::HasSubstr;

class SettingsRows : public testing::Test {
protected:
  SettingsRows() { harness.click("Settings"); }

  GameHarness& choose(std::string_view key) {
    harness.frame({game::input::WidgetFocused{game::widget_id(key)}});
    return harness.press(Key::enter);
  }
  std::string keys_of(Control control) {
    return harness.settings().bindings.label(control, game::Device::keyboard, 9);
  }

  World world;
  GameHarness harness{world};
};

TEST_F(SettingsRows, ATimeIsTypedInMillisecondsOrFrames) {
  choose("DAS").type("117").press(Key::enter);
  choose("ARR").type("1.5f").press(Key::enter);
  EXPECT_EQ(harness.settings().das, 117);
  EXPECT_EQ(harness.settings().arr, 25);

  choose("Show times in");
  EXPECT_THAT(harness.wait(10ms).text(), testing::AllOf(HasSubstr("7 f"), HasSubstr("1.5 f")));
  choose("DAS").type("6").press(Key::enter);
  EXPECT_EQ(harness.settings().das, 100);
}

TEST_F(SettingsRows, ATimeThatIsNoneOrTooLongIsRefusedByName) {
  for (const std::string_view typed : {"fast", "61f", "-1"}) {
    harness.app().context().toasts = {};
    choose("DAS").type(typed).press(Key::enter).wait(10ms);
    EXPECT_THAT(harness.text(), HasSubstr("DAS must be a time up to 1000 ms")) << typed;
    EXPECT_EQ(harness.settings().das, 167);
  }
}

TEST_F(SettingsRows, ANewKeyReplacesTheOldOnesUnlessItIsAdded) {
  harness.click("Keys");
  choose("Hold").press(Key::v);
  EXPECT_EQ(keys_of(Control::hold), "V");
  choose("add to hold").press(Key::b);
  EXPECT_EQ(keys_of(Control::hold), "V, B");
  choose("Hold").press(Key::space).wait(10ms);
  EXPECT_THAT(harness.text(), HasSubstr("Space is no longer Hard drop"));
}

TEST(Times, AreReadAsPeopleTypeThem) {
  for (const std::string_view text : {"100", " 100 MS", "6f", "6,0 frames", "１００ｍｓ"}) {
    EXPECT_EQ(game::parse_time(text, TimeUnit::milliseconds), 100) << text;
  }
  for (const std::string_view text : {"", "f", "1,000", "1.5", "1e3", "6 s", "1.2.3f"}) {
    EXPECT_EQ(game::parse_time(text, TimeUnit::milliseconds), std::nullopt) << text;
  }
}

TEST(SettingsText, AKeyThatLeavesAnotherControlWithNoneGetsAWarning) {
  const game::ReadSettings read = game::read_settings("[keys]\nhold = [\"Space\"]\n");
  EXPECT_EQ(read.settings.bindings.control_for(game::key_source(Key::space)), Control::hold);
  ASSERT_EQ(read.warnings.size(), 1U);
  EXPECT_EQ(read.warnings[0].line, 2);
  EXPECT_THAT(read.warnings[0].what, HasSubstr("leaves hard_drop with nothing"));
  EXPECT_TRUE(
      game::read_settings("[keys]\nhold = [\"Space\"]\nhard_drop = [\"C\"]\n").warnings.empty());
}

TEST(SettingsText, AFileOfVersion02WithEverySettingIsReadWhole) {
  const game::ReadSettings read =
      game::read_settings(*read_file(source_file("tests/formats/2/settings.toml")));
  EXPECT_TRUE(read.mistakes.empty());
  EXPECT_TRUE(read.settings == (game::Settings{.language = "ko",
                                               .das = 117,
                                               .das_cut = 17,
                                               .keep_charge = true,
                                               .buffer_hold = false,
                                               .effects_level = 1,
                                               .skin = 1}));
}

TEST(SettingsText, TheReleasedBufferSwitchSetsBothOfItsSuccessors) {
  const game::ReadSettings read = game::read_settings("[handling]\nbuffer = false\ndas = \"6f\"\n");
  EXPECT_TRUE(read.mistakes.empty());
  EXPECT_TRUE(read.settings ==
              (game::Settings{.das = 100, .buffer_turn = false, .buffer_hold = false}));
}

} // namespace
} // namespace linefall::test
