// Between the door of a server and a room: its password, its queue, and what its host announces.
#include "game/play/layout.hpp"
#include "rig/readable.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using testing::HasSubstr;
using testing::Not;

RealClient& seeker(World& world, const std::string& name) {
  return world.add<RealClient>(person(name), Route{.address = "10.0.3." + name})
      .ask("{'quickMatch': {}}");
}

TEST(ServerPassword, IsAskedForUntilItIsRightAndThenTheJourneyGoesOn) {
  World world{1, {}, "sesame"};
  Desk desk{world, into_room("den", "Ada")};
  ASSERT_TRUE(desk.reaches("Password"));
  EXPECT_FALSE(desk.app().failure());
  expect_readable(desk.type("open"));
  EXPECT_THAT(desk.text(), Not(HasSubstr("open")));
  ASSERT_TRUE(desk.press(Key::Enter).reaches("Password"));
  EXPECT_THAT(desk.text(), HasSubstr("says:"));
  ASSERT_TRUE(desk.type("sesame").press(Key::Enter).reaches("Room"));
  EXPECT_EQ(desk.session().room()->name(), "den");

  ASSERT_EQ(desk.press(Key::Escape, 3).screen(), "Title");
  EXPECT_TRUE(desk.click("Multiplayer").press(Key::Enter).comes_to_show("None yet"));
}

TEST(ServerPassword, CanComeFromTheCommandLine) {
  World world{1, {}, "sesame"};
  game::Launch launch = into_room("den", "Ada");
  launch.server_password = "sesame";
  EXPECT_TRUE(Desk(world, launch).reaches("Room"));
}

TEST(QuickMatch, CancellingLeavesTheQueue) {
  World world;
  Desk desk{world, into_room("", "Ada")};
  EXPECT_THAT(desk.click("Quick match").wait(3s).text(), HasSubstr("0:03"));
  expect_readable(desk);
  ASSERT_TRUE(desk.session().queued());
  desk.click("Cancel").wait(500ms);
  const RealClient& bo = seeker(world, "Bo");
  EXPECT_EQ(desk.wait(3s).screen(), "Rooms");
  EXPECT_TRUE(bo.session().queued());
}

TEST(QuickMatch, StartsByItselfAndItsResultsLeadToANewOpponent) {
  World world;
  Desk desk{world, into_room("", "Ada")};
  seeker(world, "Bo");
  ASSERT_TRUE(desk.click("Quick match").reaches("Playing"));
  EXPECT_THAT(desk.press(Key::Escape).text(), HasSubstr("Leaving loses it"));
  ASSERT_TRUE(desk.press(Key::Escape).top_out().reaches("Results"));
  expect_readable(desk);
  EXPECT_EQ(desk.click("New opponent").wait(1s).screen(), "Quick match");
  seeker(world, "Cy");
  ASSERT_TRUE(desk.reaches("Countdown"));
  EXPECT_THAT(desk.text(), HasSubstr("Cy"));
}

TEST(QuickMatch, TheWaitEndsWithTheReasonWhenTheServerShutsDown) {
  World world;
  Desk desk{world, into_room("", "Ada")};
  desk.click("Quick match").wait(1s);
  world.perform([&](server::Lobby& lobby) { lobby.drain(world.now() + 10s); });
  ASSERT_TRUE(desk.reaches("Rooms"));
  EXPECT_THAT(desk.text(), HasSubstr("shutting down"));
}

TEST(Announcements, ShowInTheListOfRoomsInARoomAndInPlayClearOfTheWell) {
  World world;
  Desk desk{world, into_room("", "Ada")};
  const auto shown = [&](const std::string& text) {
    world.perform([&](server::Lobby& lobby) { lobby.announce(text); });
    return desk.comes_to_show(text);
  };
  desk.wait(500ms);
  EXPECT_TRUE(shown("Finals at nine"));
  ASSERT_TRUE(desk.type("den").press(Key::Enter).reaches("Room"));
  EXPECT_TRUE(shown("Finals at ten"));
  add_bots(world, "den", 1);
  ASSERT_TRUE(desk.click("Ready").reaches("Playing"));
  world.add<RealClient>(person("Bo"), Route{}).ask("{'join': {'room': 'den'}}");
  EXPECT_THAT(desk.wait(500ms).text(), Not(HasSubstr("Bo is here")));
  ASSERT_TRUE(shown("No finals"));
  const game::Rect well =
      game::lay_out_play(desk.size, 2, max_previews, game::Viewer::player).stations[0].well.rect;
  EXPECT_LT(desk.labels().back().box.bottom(), well.y);
}

} // namespace
} // namespace linefall::test
