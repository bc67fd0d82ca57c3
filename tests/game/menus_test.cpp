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

TEST(Menus, ATypedNumberIsKeptWhenAnotherTabIsClicked) {
  World world;
  GameHarness harness{world};
  harness.click("Settings").click("ARR").press(Key::enter).type("77").click("Keys");
  EXPECT_EQ(harness.settings().arr, 77);
  EXPECT_TRUE(harness.shows("Hard drop"));
  EXPECT_FALSE(harness.shows("ARR"));
}

TEST_F(MenusOfARoom, LookingAtAPlayerWithMoreWinsThanTheGoalChangesNoScore) {
  world.add<RealClient>(person("Bo"), Route{.address = "10.0.2.1"})
      .ask("{'join': {'room': 'den'}}");
  const auto set_goal = [&](int wins) {
    connection().ask(
        [&](pb::ClientMessage& message) { message.mutable_configure()->set_first_to(wins); });
  };
  const auto bo = [&] {
    const auto& members = room().members();
    const auto found = std::ranges::find(members, "Bo", &pb::Member::name);
    return found == members.end() ? pb::Member{} : *found;
  };
  set_goal(5);
  const auto id = bo().player_id();
  connection().ask([&](pb::ClientMessage& message) {
    message.mutable_set_score()->set_player_id(id);
    message.mutable_set_score()->set_wins(3);
  });
  set_goal(2);
  ASSERT_EQ(bo().wins(), 3);
  harness.app().context().screens.push(game::member_screen(PlayerId{id}));
  EXPECT_EQ(bo().wins(), 3);
}

TEST_F(MenusOfARoom, TheEndOfASliderIsTheMostThatItsNumberMayBe) {
  harness.click("Rules").click("Sprint 40").wait(400ms).click("Details").wait(400ms);
  const auto& widgets = harness.app().widgets();
  const auto row = std::ranges::find(widgets, "Lines to clear", &game::Ui::Slot::name);
  ASSERT_TRUE(row != widgets.end());
  constexpr float right_of_slider = 135;
  harness.click_at({row->rect.right() - right_of_slider, row->rect.centre().y});
  EXPECT_EQ(from_wire(room().settings().rules())->line_goal, 1000);
}

TEST(Menus, TheOnScreenKeyboardKeepsTheLabelOfItsRow) {
  std::string text;
  std::string label = "Wins of Al";
  World world;
  GameHarness harness{world};
  harness.app().context().screens.push(game::keyboard_screen({&text, {label, 0, 12}}));
  std::ranges::fill(label, '?');
  EXPECT_THAT(harness.wait(10ms).text(), testing::HasSubstr("Wins of Al"));
}

TEST_F(MenusOfARoom, AModeratorIsNotShownACodeThatWasMadeForAnotherName) {
  connection().last_command.set_code("CODE-OF-AL");
  harness.app().context().screens.push(game::sanction_screen("Bo"));
  EXPECT_THAT(harness.wait(10ms).text(), testing::HasSubstr("Make a code for a lost secret"));
  EXPECT_FALSE(harness.shows("CODE-OF-AL"));
}

TEST(Menus, AnInvitationToATournamentThatIsPastedUnderMultiplayerOpensIt) {
  World world;
  GameHarness harness{world};
  harness.click("Multiplayer").type("Ada").press(Key::enter);
  harness.type("http://example.test:9/play?tournament=7").press(Key::enter);
  ASSERT_EQ(harness.screen(), "Tournament");
  EXPECT_EQ(harness.app().context().connection->pending.tournament, 7);
  EXPECT_EQ(url_of(harness.session().address()), "ws://example.test:9");
}

TEST(Menus, AVeryLongWordIsErasedAtOnce) {
  std::string text = "ab " + std::string(100'000, 'A') + "  ";
  game::TextCursor cursor = game::cursor_at_end(text);
  game::edit_text(text, cursor, {.action = game::TextAction::erase_back, .by_word = true});
  EXPECT_EQ(text, "ab ");
}

} // namespace
} // namespace linefall::test
