// Rows that hold a number, long texts in fields, and what screens keep from before they opened.
#include "game/screens/screens.hpp"
#include "rig/game_harness.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

class MenusOfARoom : public testing::Test {
protected:
  MenusOfARoom() { EXPECT_TRUE(harness.reaches("Room")); }

  game::ServerConnection& connection() { return *harness.app().context().connection; }
  const pb::RoomState& room() { return *harness.wait(500ms).session().room(); }

  World world;
  GameHarness harness{world, into_room("den", "Ada")};
};

TEST_F(MenusOfARoom, AButtonThatIsClickedUsesTheNumberThatWasJustTyped) {
  harness.click("Add a bot").click("How many").press(Key::enter).type("2").click("Add");
  EXPECT_EQ(std::ranges::count(room().members(), true, &pb::Member::bot), 2);
}

TEST(Menus, ATypedNumberIsKeptWhenTheNumberAboveItIsClicked) {
  World world;
  GameHarness harness{world};
  harness.click("Settings").click("ARR").press(Key::enter).type("77");
  harness.click("167 ms").type("120").press(Key::enter);
  EXPECT_EQ(harness.settings().arr, 77);
  EXPECT_EQ(harness.settings().das, 120);
}

} // namespace
} // namespace linefall::test
