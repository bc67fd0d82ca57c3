// Playing alone: from the title to the results, with records, menus and settings on the way.
#include "rig/game_harness.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using game::Axis;
using game::Way;
using testing::HasSubstr;
using testing::Not;

TEST(Solo, ANewcomerIsPlayingTwoKeyPressesAfterLaunch) {
  World world;
  GameHarness harness{world};
  ASSERT_TRUE(harness.press(Key::enter, 2).reaches("Countdown"));
  EXPECT_THAT(harness.text(), HasSubstr("READY"));
  ASSERT_TRUE(harness.reaches("Playing"));
  EXPECT_EQ(harness.board().rules(), rules_for(Mode::marathon));
}

TEST(Solo, OnlyAStrictlyBetterGameIsANewRecord) {
  World world;
  GameHarness harness{world, solo(Mode::marathon)};
  ASSERT_TRUE(harness.reaches("Playing"));
  ASSERT_TRUE(harness.top_out().comes_to_show("GAME OVER"));
  EXPECT_THAT(harness.text(), HasSubstr("NEW RECORD"));
  const std::string score =
      std::to_string(world.finished().back().result.standings(0).stats().score());

  ASSERT_TRUE(harness.press(Key::enter).reaches("Countdown"));
  ASSERT_TRUE(harness.reaches("Playing"));
  EXPECT_THAT(harness.text(), HasSubstr("BEST " + score));
  ASSERT_TRUE(harness.top_out().comes_to_show("GAME OVER"));
  EXPECT_THAT(harness.text(), Not(HasSubstr("NEW RECORD")));
  ASSERT_TRUE(harness.reaches("Results"));
  EXPECT_THAT(harness.text(), HasSubstr(score + " points Personal best " + score));
  EXPECT_THAT(harness.text(), HasSubstr("Your best"));
}

TEST(Solo, AGameInWhichAutoModeWasEverOnSetsNoRecord) {
  World world;
  GameHarness harness{world, solo(Mode::marathon)};
  ASSERT_TRUE(harness.reaches("Playing"));
  harness.press(Key::a).wait(100ms).press(Key::a);
  ASSERT_TRUE(harness.top_out().reaches("Results"));
  EXPECT_THAT(harness.text(), HasSubstr("Auto mode sets no record"));
  EXPECT_TRUE(harness.app().context().profile.records().empty());
}

TEST(Solo, AnUnfinishedRaceSaysHowFarItGotAndSetsNoRecord) {
  World world;
  GameHarness harness{world, solo(Mode::sprint)};
  ASSERT_TRUE(harness.reaches("Playing"));
  ASSERT_TRUE(harness.top_out().reaches("Results"));
  EXPECT_THAT(harness.text(), HasSubstr("0 of 40 lines"));
  EXPECT_TRUE(harness.app().context().profile.records().empty());
}

TEST(Solo, RestartWorksInPlayFromThePauseAndFromTheResults) {
  World world;
  GameHarness harness{world, solo(Mode::sprint)};
  const auto restarts = [&] {
    return harness.press(Key::r).reaches("Countdown") && harness.reaches("Playing") &&
           harness.board().state().stats.pieces == 0;
  };
  ASSERT_TRUE(harness.reaches("Playing"));
  harness.press(Key::space);
  EXPECT_TRUE(restarts());
  harness.press(Key::space).press(Key::p);
  EXPECT_TRUE(restarts());
  ASSERT_TRUE(harness.top_out().reaches("Results"));
  EXPECT_TRUE(restarts());
}

TEST(Solo, HelpPausesTheGameAndQuittingLeavesTheRoom) {
  World world;
  GameHarness harness{world, solo(Mode::ultra)};
  ASSERT_TRUE(harness.reaches("Playing"));
  const Millis time = harness.click("F1  Help").board().time();
  EXPECT_EQ(harness.screen(), "Help");
  EXPECT_EQ(harness.wait(1s).board().time(), time);
  harness.press(Key::escape).click("Quit this game").wait(200ms);
  EXPECT_EQ(harness.screen(), "Title");
  EXPECT_EQ(world.match("Practice"), nullptr);
}

TEST(Solo, AStillMenuDrawsTheSameFrameAgainSoTheDesktopCanRest) {
  World world;
  GameHarness harness{world};
  const auto bytes = [&] {
    const auto all = std::as_bytes(harness.app().canvas().vertices());
    return std::vector<std::byte>{all.begin(), all.end()};
  };
  harness.press(Key::enter).wait(3s);
  const auto before = bytes();
  harness.wait(500ms);
  EXPECT_TRUE(bytes() == before);
}

TEST(Solo, AGamepadAloneChangesASettingTypesANameAndPlays) {
  World world;
  GameHarness harness{world};
  harness.tilt(Axis::y, Way::positive, 3).press_button(0);
  harness.tilt(Axis::y, Way::positive).tilt(Axis::x, Way::negative, 2).press_button(1);
  EXPECT_EQ(harness.settings().das, 165);

  harness.tilt(Axis::y, Way::negative, 2).press_button(0).press_button(0);
  ASSERT_EQ(harness.screen(), "Keyboard");
  harness.tilt(Axis::y, Way::positive).press_button(0).tilt(Axis::x, Way::positive).press_button(0);
  harness.press_button(1).press_button(1);
  EXPECT_EQ(harness.settings().name, "ab");

  harness.tilt(Axis::y, Way::negative).press_button(0).press_button(0);
  ASSERT_TRUE(harness.reaches("Playing"));
  EXPECT_EQ(harness.press_button(7).screen(), "Paused");
}

TEST(Solo, AMouseAloneTypesANameAndPlays) {
  World world;
  GameHarness harness{world};
  harness.click("Multiplayer").click("abc").click("Shift").click("A").click("Done");
  EXPECT_EQ(harness.settings().name, "A");
  ASSERT_TRUE(harness.click("←").click("Play").click("Dig").reaches("Playing"));
  EXPECT_TRUE(harness.click("Auto Mode").shows("AUTO"));
  EXPECT_TRUE(harness.click("Restart").reaches("Countdown"));
}

TEST(SettingsScreen, EveryControlCanBeGivenAnotherKeyAndAnotherButton) {
  World world;
  GameHarness harness{world};
  const game::Bindings& bindings = harness.settings().bindings;
  harness.click("Settings").click("Keys");
  for (const game::ControlName& name : game::control_names) {
    harness.press(Key::down).press(Key::enter).press(Key::q);
    EXPECT_EQ(bindings.control_for(game::key_source(Key::q)), name.control) << name.key;
  }
  harness.click("Pad");
  for (const game::ControlName& name : game::control_names) {
    harness.press(Key::down).press(Key::enter).press_button(12);
    EXPECT_EQ(bindings.control_for(game::button_source(12)), name.control) << name.key;
  }
  harness.click("Reset all keys and buttons");
  EXPECT_TRUE(bindings == game::Bindings{});
}

TEST(SettingsScreen, ANewKeyWorksAtOnceAndThePlayScreenNamesIt) {
  World world;
  GameHarness harness{world, solo(Mode::marathon)};
  ASSERT_TRUE(harness.reaches("Playing"));
  harness.press(Key::p).click("Settings").click("Keys").click("Hard drop").press(Key::space);
  harness.click("Hard drop").press(Key::j).press(Key::escape, 2);
  EXPECT_THAT(harness.text(), HasSubstr("Hard drop J "));
  EXPECT_EQ(harness.press(Key::space).board().state().stats.pieces, 0);
  EXPECT_EQ(harness.press(Key::j).board().state().stats.pieces, 1);
}

TEST(SettingsScreen, OffersEveryAutoPlayerAtItsOwnPaceAndTheChosenOnePlays) {
  World world;
  GameHarness harness{world};
  harness.click("Settings").click("Auto").press(Key::down);
  for (std::size_t index = 1; index < ai::player_names.size(); ++index) {
    const auto player = static_cast<ai::Player>(index);
    EXPECT_EQ(harness.press(Key::right).settings().auto_player.player, player);
    EXPECT_EQ(harness.settings().auto_player.pieces_per_second, ai::usual_pace(player));
  }
  ASSERT_TRUE(harness.press(Key::left, 2).shows("Medium"));
  ASSERT_TRUE(harness.press(Key::escape).click("Play").click("Sprint").reaches("Playing"));
  // The classic player never holds.
  EXPECT_TRUE(
      harness.press(Key::a).until([&] { return harness.board().state().hold.has_value(); }));
}

TEST(SettingsScreen, TheTestBoardPlaysWithTheHandlingThatIsSet) {
  World world;
  GameHarness harness{world};
  const auto repeats_within_100_ms = [&] {
    harness.hold(Key::left).heard().clear();
    harness.wait(100ms).release(Key::left);
    return std::ranges::count(harness.heard(), game::Cue{game::Sound::shift, 0.89F}) > 0;
  };
  harness.click("Settings").click("Try it on the test board").wait(10ms);
  EXPECT_FALSE(repeats_within_100_ms());
  harness.settings().das = 50;
  harness.frame();
  EXPECT_TRUE(repeats_within_100_ms());
  EXPECT_EQ(harness.press(Key::escape).screen(), "Settings");
}

} // namespace
} // namespace linefall::test
