// Choosing and changing rules, presets, races and ranked sets, as a player sees them.
#include "rig/readable.hpp"

#include <gmock/gmock.h>

#include <fstream>

namespace linefall::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class RulesScreens : public testing::Test {
protected:
  RulesScreens() { EXPECT_TRUE(harness.reaches("Room")); }

  Rules rules() { return *from_wire(harness.wait(400ms).session().room()->settings().rules()); }

  World world;
  GameHarness harness{world, into_room("den", "Ada")};
};

TEST_F(RulesScreens, APresetIsOnePressAndTheSummaryTellsWhatDiffers) {
  harness.click("Rules").click("League");
  EXPECT_EQ(rules(), rules_for(Mode::league));
  harness.click("Details")
      .click("Garbage")
      .click("Garbage delay")
      .press(Key::enter)
      .type("1234")
      .press(Key::enter);
  EXPECT_EQ(rules().garbage_delay, 1234ms);
  harness.press(Key::enter).type("5001").press(Key::enter);
  EXPECT_THAT(harness.text(), HasSubstr("Garbage delay must be a whole number from 0 to 5000 ms"));
  harness.click("Attack").click("T-spins send").press(Key::backspace).type("9").press(Key::down);
  EXPECT_EQ(rules().spin_attack[2], 9);
  EXPECT_THAT(harness.press(Key::escape).text(),
              HasSubstr("What differs: T-spins send 2, 4, 9; garbage delay 1234 ms."));
  harness.click("Reset");
  EXPECT_EQ(rules(), rules_for(Mode::league));
}

TEST_F(RulesScreens, AreReadableInEverySize) {
  expect_readable(harness.click("Rules"));
  harness.click("Details");
  for (const char* tab : {"Game", "Pieces", "Speed", "Attack", "Garbage"}) {
    expect_readable(harness.click(tab));
  }
  expect_readable(
      harness.press(Key::escape).click("Your presets").type("Mine").press(Key::enter).wait(6s));
  expect_readable(harness.click("Mine"));
}

TEST_F(RulesScreens, ASharedPresetIsShownFirstAndOverwritesNothing) {
  harness.click("Rules")
      .click("Dig 18")
      .wait(400ms)
      .click("Your presets")
      .type("Club night")
      .press(Key::enter);
  const std::string link =
      *harness.click("Club night").click("Copy its link").app().context().copied;
  EXPECT_THAT(link, testing::EndsWith("/play#preset=1&name=Club%20night&mode=dig18"));

  GameHarness other{world, {.preset = *parse_preset(link)}};
  const game::PresetFile& presets = other.app().context().presets;
  ASSERT_TRUE(presets.add({"Club night", rules_for(Mode::league)}));
  EXPECT_THAT(other.wait(20ms).text(), HasSubstr("Dig through 18 rows"));
  EXPECT_THAT(other.click("Save").text(), HasSubstr("Saved as Club night 2"));
  EXPECT_EQ(presets.load().presets.at(0).rules.mode, Mode::league);
  ASSERT_TRUE(other.click("Play").reaches("Playing"));
  EXPECT_EQ(other.board().rules(), rules_for(Mode::dig18));
}

TEST_F(RulesScreens, AFileOfPresetsWithAMistakeIsReportedAndLeftAlone) {
  const game::PresetFile& presets = harness.app().context().presets;
  const std::string text = "version = 1\npresets = ['preset=1&name=A&mode=dig', "
                           "'preset=1&name=B&mode=dig&previews=9']\n";
  std::ofstream{presets.path()} << text;
  EXPECT_EQ(presets.load().presets.size(), 1);
  EXPECT_THAT(presets.add({"C"}).why(), HasSubstr("previews is 9, and must be 0 to 7"));
  EXPECT_EQ(*read_text(presets.path()), text);
}

TEST_F(RulesScreens, ARaceShowsLivePlacesAndSetsNoRecord) {
  harness.click("Rules").click("Sprint 20").wait(400ms).press(Key::escape);
  add_bots(world, "den", 2, 8);
  ASSERT_TRUE(harness.wait(300ms).click("Ready").reaches("Playing"));
  ASSERT_TRUE(harness.comes_to_show("3rd of 3"));
  expect_readable(harness, "Bot");
  ASSERT_TRUE(harness.top_out().comes_to_show("3RD SO FAR"));
  ASSERT_TRUE(harness.reaches("Results"));
  EXPECT_THAT(harness.text(), HasSubstr("wins the race"));
  expect_readable(harness);
  EXPECT_TRUE(harness.app().context().profile.records().empty());
}

TEST(RankedSet, HasAWarmUpACardMatchPointAndATableOfReplays) {
  World world;
  GameHarness harness{world, into_room("", "Ada")};
  ASSERT_TRUE(harness.wait(300ms).click("Ranked set").comes_to_show("Nobody else is online"));
  expect_readable(harness);
  ASSERT_TRUE(harness.click("Warm up").press(Key::space, 3).comes_to_show("Queue 0:0"));
  expect_readable(harness);
  world.add<RealClient>(person("Bo")).ask("{'quickMatch': {'rankedSet': true}}");
  for (const char* card : {"FIRST TO 3 0 – 0 Ada Guest Bo", "0 – 1", "MATCH POINT 0 – 2"}) {
    ASSERT_TRUE(harness.reaches("Countdown"));
    EXPECT_THAT(harness.wait(100ms).text(), HasSubstr(card));
    expect_readable(harness);
    ASSERT_TRUE(harness.reaches("Playing"));
    EXPECT_THAT(harness.text(), Not(HasSubstr(card)));
    harness.top_out();
  }
  ASSERT_TRUE(harness.reaches("Results"));
  EXPECT_THAT(harness.text(), HasSubstr("FINAL SCORE 0 – 3"));
  expect_readable(harness);
  EXPECT_EQ(harness.click("Round 2").screen(), "Replay");
}

TEST(Modes, EachLengthOfASprintHasItsOwnRecord) {
  World world;
  GameHarness harness{world};
  game::Profile& profile = harness.app().context().profile;
  profile.offer(Mode::sprint20, {21'500});
  profile.offer(Mode::sprint, {45'000});
  EXPECT_THAT(harness.click("Play").text(), HasSubstr("20 0:21.5 100 lines"));
  ASSERT_TRUE(harness.click("100").reaches("Playing"));
  EXPECT_THAT(harness.text(), HasSubstr("LINES LEFT 100"));
}

} // namespace
} // namespace linefall::test
