// A text field selects, pastes and moves as those of other programs do.
#include "game/screens/screens.hpp"
#include "rig/game_harness.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

class NameField : public testing::Test {
protected:
  NameField() {
    harness.click("Multiplayer");
    harness.frame({game::input::WidgetFocused{game::widget_id(player_name_limit.what)}});
  }

  GameHarness& press_with(Key modifier, Key key, int times = 1) {
    return harness.hold(modifier).press(key, times).release(modifier);
  }
  const std::string& text() { return harness.app().context().screens.top().focus().field.text; }

  World world;
  GameHarness harness{world};
};

TEST_F(NameField, StartsEmptyUnderItsPlaceholder) {
  EXPECT_TRUE(harness.shows("Guest"));
  harness.type("Al");
  EXPECT_EQ(text(), "Al");
  EXPECT_FALSE(harness.shows("Guest"));
}

TEST_F(NameField, ControlASelectsAllAndTypingReplacesIt) {
  harness.type("Alice");
  press_with(Key::left_control, Key::a).type("Bo");
  EXPECT_EQ(text(), "Bo");
}

TEST_F(NameField, TheCaretMovesByWholeCharactersAndByWords) {
  harness.type("ab 👍🏽c").press(Key::left, 2).type("x");
  EXPECT_EQ(text(), "ab x👍🏽c");
  harness.press(Key::right).press(Key::backspace).press(Key::home).type("1");
  EXPECT_EQ(text(), "1ab xc");
  harness.press(Key::end);
  press_with(Key::left_control, Key::backspace);
  EXPECT_EQ(text(), "1ab ");
}

TEST_F(NameField, ASelectionIsCutAndPastedElsewhere) {
  harness.app().read_clipboard = [&] { return harness.app().context().copied.value(); };
  harness.type("Zoë7");
  press_with(Key::left_shift, Key::left, 2);
  press_with(Key::left_control, Key::x).press(Key::home);
  EXPECT_EQ(text(), "Zo");
  press_with(Key::left_control, Key::v);
  EXPECT_EQ(text(), "ë7Zo");
}

TEST_F(NameField, APasteThatIsTooLongIsRefusedAndLosesNothing) {
  harness.app().read_clipboard = [] { return std::string(40, 'x'); };
  harness.type("Al");
  press_with(Key::left_control, Key::v).wait(10ms);
  EXPECT_EQ(text(), "Al");
  EXPECT_THAT(harness.text(), testing::HasSubstr("24"));
}

TEST(ChatField, GetsWhatIsTypedInTheSameFrameAsItsKey) {
  using game::input::Is;
  using game::input::KeyChanged;
  World world;
  GameHarness harness{world, into_room("den", "Al")};
  ASSERT_TRUE(harness.reaches("Room"));
  harness.wait(100ms).frame({KeyChanged{Key::tab, Is::down}, KeyChanged{Key::tab, Is::up},
                             game::input::Typed{"gg"}, KeyChanged{Key::enter, Is::down}});
  EXPECT_TRUE(harness.comes_to_show("Al gg"));
}

} // namespace
} // namespace linefall::test
