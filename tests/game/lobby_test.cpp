// Between the door of a server and a room: its password, its queue, and what its host announces.
#include "game/play/layout.hpp"
#include "rig/readable.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using testing::HasSubstr;
using testing::Not;

RealClient& entry(World& world, const std::string& name) {
  return world.add<RealClient>(person(name), Route{.address = "10.0.3." + name})
      .ask("{'quickMatch': {}}");
}

TEST(ServerPassword, IsAskedForUntilItIsRightAndThenTheJourneyGoesOn) {
  World world{1, {}, "sesame"};
  GameHarness harness{world, into_room("den", "Ada")};
  ASSERT_TRUE(harness.reaches("Password"));
  EXPECT_FALSE(harness.app().failure());
  expect_readable(harness.type("open"));
  EXPECT_THAT(harness.text(), Not(HasSubstr("open")));
  ASSERT_TRUE(harness.press(Key::enter).reaches("Password"));
  EXPECT_THAT(harness.text(), HasSubstr("says:"));
  ASSERT_TRUE(harness.type("sesame").press(Key::enter).reaches("Room"));
  EXPECT_EQ(harness.session().room()->name(), "den");

  ASSERT_EQ(harness.press(Key::escape, 3).screen(), "Title");
  EXPECT_TRUE(harness.click("Multiplayer").press(Key::enter).comes_to_show("None yet"));
}

TEST(ServerPassword, CanComeFromTheCommandLine) {
  World world{1, {}, "sesame"};
  game::Launch launch = into_room("den", "Ada");
  launch.server_password = "sesame";
  EXPECT_TRUE(GameHarness(world, launch).reaches("Room"));
}

TEST(QuickMatch, CancellingLeavesTheQueue) {
  World world;
  GameHarness harness{world, into_room("", "Ada")};
  EXPECT_THAT(harness.click("Quick match").wait(3s).text(), HasSubstr("0:03"));
  expect_readable(harness);
  ASSERT_TRUE(harness.session().queued());
  harness.click("Cancel").wait(500ms);
  const RealClient& bo = entry(world, "Bo");
  EXPECT_EQ(harness.wait(3s).screen(), "Rooms");
  EXPECT_TRUE(bo.session().queued());
}

TEST(QuickMatch, StartsByItselfAndItsResultsLeadToANewOpponent) {
  World world;
  GameHarness harness{world, into_room("", "Ada")};
  entry(world, "Bo");
  ASSERT_TRUE(harness.click("Quick match").reaches("Playing"));
  EXPECT_THAT(harness.press(Key::escape).text(), HasSubstr("Leaving loses it"));
  ASSERT_TRUE(harness.press(Key::escape).top_out().reaches("Results"));
  expect_readable(harness);
  EXPECT_EQ(harness.click("New opponent").wait(1s).screen(), "Quick match");
  entry(world, "Cy");
  ASSERT_TRUE(harness.reaches("Countdown"));
  EXPECT_THAT(harness.text(), HasSubstr("Cy"));
}

TEST(QuickMatch, TheWaitEndsWithTheReasonWhenTheServerShutsDown) {
  World world;
  GameHarness harness{world, into_room("", "Ada")};
  harness.click("Quick match").wait(1s);
  world.perform([&](server::Lobby& lobby) { lobby.drain(world.now() + 10s); });
  ASSERT_TRUE(harness.reaches("Rooms"));
  EXPECT_THAT(harness.text(), HasSubstr("shutting down"));
}

TEST(Announcements, ShowInTheListOfRoomsInARoomAndInPlayClearOfTheWell) {
  World world;
  GameHarness harness{world, into_room("", "Ada")};
  const auto shown = [&](const std::string& text) {
    world.perform([&](server::Lobby& lobby) { lobby.announce(text); });
    return harness.comes_to_show(text);
  };
  harness.wait(500ms);
  EXPECT_TRUE(shown("Finals at nine"));
  ASSERT_TRUE(harness.type("den").press(Key::enter).reaches("Room"));
  EXPECT_TRUE(shown("Finals at ten"));
  add_bots(world, "den", 1);
  ASSERT_TRUE(harness.click("Ready").reaches("Playing"));
  world.add<RealClient>(person("Bo"), Route{}).ask("{'join': {'room': 'den'}}");
  EXPECT_THAT(harness.wait(500ms).text(), Not(HasSubstr("Bo is here")));
  ASSERT_TRUE(shown("No finals"));
  const game::Rect well =
      game::lay_out_play({harness.size}, {2, max_previews, game::Viewer::player})
          .board_layouts[0]
          .well.rect;
  EXPECT_FALSE(harness.labels().back().box.overlaps(well));
}

} // namespace
} // namespace linefall::test
