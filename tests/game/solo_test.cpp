// Playing alone: from the title to the results, with records, menus and settings on the way.
#include "rig/desk.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using game::Axis;
using game::Way;
using testing::HasSubstr;
using testing::Not;

TEST(Solo, ANewcomerIsPlayingTwoKeyPressesAfterLaunch) {
  World world;
  Desk desk{world};
  ASSERT_TRUE(desk.press(Key::Enter, 2).reaches("Countdown"));
  EXPECT_THAT(desk.text(), HasSubstr("READY"));
  ASSERT_TRUE(desk.reaches("Playing"));
  EXPECT_EQ(desk.board().rules(), rules_for(Mode::marathon));
}

TEST(Solo, OnlyAStrictlyBetterGameIsANewRecord) {
  World world;
  Desk desk{world, solo(Mode::marathon)};
  ASSERT_TRUE(desk.reaches("Playing"));
  ASSERT_TRUE(desk.top_out().comes_to_show("GAME OVER"));
  EXPECT_THAT(desk.text(), HasSubstr("NEW RECORD"));
  const std::string score =
      std::to_string(world.finished().back().result.standings(0).stats().score());

  ASSERT_TRUE(desk.press(Key::Enter).reaches("Countdown"));
  ASSERT_TRUE(desk.reaches("Playing"));
  EXPECT_THAT(desk.text(), HasSubstr("BEST " + score));
  ASSERT_TRUE(desk.top_out().comes_to_show("GAME OVER"));
  EXPECT_THAT(desk.text(), Not(HasSubstr("NEW RECORD")));
  ASSERT_TRUE(desk.reaches("Results"));
  EXPECT_THAT(desk.text(), HasSubstr(score + " points Personal best " + score));
  EXPECT_THAT(desk.text(), HasSubstr("Your best"));
}

TEST(Solo, AGameInWhichAutoModeWasEverOnSetsNoRecord) {
  World world;
  Desk desk{world, solo(Mode::marathon)};
  ASSERT_TRUE(desk.reaches("Playing"));
  desk.press(Key::A).wait(100ms).press(Key::A);
  ASSERT_TRUE(desk.top_out().reaches("Results"));
  EXPECT_THAT(desk.text(), HasSubstr("Auto mode sets no record"));
  EXPECT_TRUE(desk.app().context().profile.records().empty());
}

TEST(Solo, AnUnfinishedRaceSaysHowFarItGotAndSetsNoRecord) {
  World world;
  Desk desk{world, solo(Mode::sprint)};
  ASSERT_TRUE(desk.reaches("Playing"));
  ASSERT_TRUE(desk.top_out().reaches("Results"));
  EXPECT_THAT(desk.text(), HasSubstr("0 of 40 lines"));
  EXPECT_TRUE(desk.app().context().profile.records().empty());
}

TEST(Solo, RestartWorksInPlayFromThePauseAndFromTheResults) {
  World world;
  Desk desk{world, solo(Mode::sprint)};
  const auto restarts = [&] {
    return desk.press(Key::R).reaches("Countdown") && desk.reaches("Playing") &&
           desk.board().state().stats.pieces == 0;
  };
  ASSERT_TRUE(desk.reaches("Playing"));
  desk.press(Key::Space);
  EXPECT_TRUE(restarts());
  desk.press(Key::Space).press(Key::P);
  EXPECT_TRUE(restarts());
  ASSERT_TRUE(desk.top_out().reaches("Results"));
  EXPECT_TRUE(restarts());
}

TEST(Solo, HelpPausesTheGameAndQuittingLeavesTheRoom) {
  World world;
  Desk desk{world, solo(Mode::ultra)};
  ASSERT_TRUE(desk.reaches("Playing"));
  const Millis time = desk.click("F1  Help").board().time();
  EXPECT_EQ(desk.screen(), "Help");
  EXPECT_EQ(desk.wait(1s).board().time(), time);
  desk.press(Key::Escape).click("Quit this game").wait(200ms);
  EXPECT_EQ(desk.screen(), "Title");
  EXPECT_EQ(world.match("Practice"), nullptr);
}

TEST(Solo, AStillMenuDrawsTheSameFrameAgainSoTheDesktopCanRest) {
  World world;
  Desk desk{world};
  const auto bytes = [&] {
    const auto all = std::as_bytes(desk.app().canvas().vertices());
    return std::vector<std::byte>{all.begin(), all.end()};
  };
  desk.press(Key::Enter).wait(3s);
  const auto before = bytes();
  desk.wait(500ms);
  EXPECT_TRUE(bytes() == before);
}

TEST(Solo, AGamepadAloneChangesASettingTypesANameAndPlays) {
  World world;
  Desk desk{world};
  desk.tilt(Axis::Y, Way::positive, 3).press_button(0);
  desk.tilt(Axis::Y, Way::positive).tilt(Axis::X, Way::negative, 2).press_button(1);
  EXPECT_EQ(desk.settings().das, 165);

  desk.tilt(Axis::Y, Way::negative, 2).press_button(0).press_button(0);
  ASSERT_EQ(desk.screen(), "Keyboard");
  desk.tilt(Axis::Y, Way::positive).press_button(0).tilt(Axis::X, Way::positive).press_button(0);
  desk.press_button(1).press_button(1);
  EXPECT_EQ(desk.settings().name, "ab");

  desk.tilt(Axis::Y, Way::negative).press_button(0).press_button(0);
  ASSERT_TRUE(desk.reaches("Playing"));
  EXPECT_EQ(desk.press_button(7).screen(), "Paused");
}

TEST(Solo, AMouseAloneTypesANameAndPlays) {
  World world;
  Desk desk{world};
  desk.click("Multiplayer").click("abc").click("Shift").click("A").click("Done");
  EXPECT_EQ(desk.settings().name, "A");
  ASSERT_TRUE(desk.click("←").click("Play").click("Dig").reaches("Playing"));
  EXPECT_TRUE(desk.click("Auto Mode").shows("AUTO"));
  EXPECT_TRUE(desk.click("Restart").reaches("Countdown"));
}

TEST(SettingsScreen, EveryControlCanBeGivenAnotherKeyAndAnotherButton) {
  World world;
  Desk desk{world};
  const game::Bindings& bindings = desk.settings().bindings;
  desk.click("Settings").click("Keys");
  for (const game::ControlName& name : game::control_names) {
    desk.press(Key::Down).press(Key::Enter).press(Key::Q);
    EXPECT_EQ(bindings.control_for(game::key_source(Key::Q)), name.control) << name.key;
  }
  desk.click("Pad");
  for (const game::ControlName& name : game::control_names) {
    desk.press(Key::Down).press(Key::Enter).press_button(12);
    EXPECT_EQ(bindings.control_for(game::button_source(12)), name.control) << name.key;
  }
  desk.click("Reset all keys and buttons");
  EXPECT_TRUE(bindings == game::Bindings{});
}

TEST(SettingsScreen, ANewKeyWorksAtOnceAndThePlayScreenNamesIt) {
  World world;
  Desk desk{world, solo(Mode::marathon)};
  ASSERT_TRUE(desk.reaches("Playing"));
  desk.press(Key::P).click("Settings").click("Keys").click("Hard drop").press(Key::Space);
  desk.click("Hard drop").press(Key::J).press(Key::Escape, 2);
  EXPECT_THAT(desk.text(), HasSubstr("Hard drop J "));
  EXPECT_EQ(desk.press(Key::Space).board().state().stats.pieces, 0);
  EXPECT_EQ(desk.press(Key::J).board().state().stats.pieces, 1);
}

TEST(SettingsScreen, OffersEveryAutoPlayerAtItsOwnPaceAndTheChosenOnePlays) {
  World world;
  Desk desk{world};
  desk.click("Settings").click("Auto").press(Key::Down);
  for (std::size_t index = 1; index < ai::player_names.size(); ++index) {
    const auto player = static_cast<ai::Player>(index);
    EXPECT_EQ(desk.press(Key::Right).settings().auto_player.player, player);
    EXPECT_EQ(desk.settings().auto_player.pieces_per_second, ai::usual_pace(player));
  }
  ASSERT_TRUE(desk.press(Key::Left, 2).shows("Medium"));
  ASSERT_TRUE(desk.press(Key::Escape).click("Play").click("Sprint").reaches("Playing"));
  // The classic player never holds.
  EXPECT_TRUE(desk.press(Key::A).until([&] { return desk.board().state().hold.has_value(); }));
}

TEST(SettingsScreen, TheTestBoardPlaysWithTheHandlingThatIsSet) {
  World world;
  Desk desk{world};
  const auto repeats_within_100_ms = [&] {
    desk.hold(Key::Left).heard().clear();
    desk.wait(100ms).release(Key::Left);
    return std::ranges::count(desk.heard(), game::Cue{game::Sound::shift, 0.89F}) > 0;
  };
  desk.click("Settings").click("Try it on the test board").wait(10ms);
  EXPECT_FALSE(repeats_within_100_ms());
  desk.settings().das = 50;
  desk.frame();
  EXPECT_TRUE(repeats_within_100_ms());
  EXPECT_EQ(desk.press(Key::Escape).screen(), "Settings");
}

} // namespace
} // namespace linefall::test
