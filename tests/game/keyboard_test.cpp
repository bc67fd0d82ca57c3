// What keys do to a board, with the faults that players report in other games of the genre.
#include "rig/desk.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using game::Control;
using testing::HasSubstr;

int rightmost(const Placement& piece) {
  return std::ranges::max(cells_of(piece), {}, &Cell::x).x;
}

class Keyboard : public testing::Test {
protected:
  void SetUp() override { ASSERT_TRUE(desk.reaches("Playing")); }

  /// Returns in the very step in which the piece has locked by itself.
  void let_it_lock() {
    desk.settings().soft_drop = 0;
    desk.wait(10ms).press(Key::Down);
    while (desk.board().state().stats.pieces == 0) {
      desk.wait(10ms);
    }
  }

  World world;
  Desk desk{world, solo(Mode::marathon)};
};

TEST_F(Keyboard, AKeyThatIsReadInAFrameIsDrawnInThatFrame) {
  ASSERT_THAT(desk.text(), HasSubstr("SCORE 0 "));
  const auto drawn = [&] {
    std::vector<float> xs;
    for (const game::Vertex& vertex : desk.app().canvas().vertices()) {
      xs.push_back(vertex.at.x);
    }
    return xs;
  };
  const std::vector<float> before = drawn();
  desk.frame();
  ASSERT_EQ(drawn(), before);
  desk.hold(Key::Left);
  const std::vector<float> after = drawn();
  EXPECT_NE(after, before);
  desk.frame();
  EXPECT_EQ(drawn(), after);

  desk.hold(Key::Space);
  EXPECT_THAT(desk.text(), HasSubstr("SCORE 38 "));
}

TEST_F(Keyboard, SwitchingWindowsReleasesLeftAndSoftDropAndPausesASoloGame) {
  desk.hold(Key::Left).hold(Key::Down).wait(50ms).lose_focus();
  EXPECT_EQ(desk.screen(), "Paused");
  EXPECT_EQ(desk.board().phase(), Phase::paused);
  const Placement paused_at = desk.piece();
  desk.wait(2s).gain_focus().press(Key::P).wait(500ms);
  EXPECT_EQ(desk.board().phase(), Phase::playing);
  EXPECT_EQ(desk.piece(), paused_at);
}

TEST(KeyboardInADuel, SwitchingWindowsReleasesTheKeysAndTheRoundGoesOn) {
  World world;
  Desk desk{world, {.mode = Mode::versus}};
  ASSERT_TRUE(desk.reaches("Room"));
  ASSERT_TRUE(desk.press(Key::Enter).reaches("Playing"));
  desk.hold(Key::Left).hold(Key::Down).wait(50ms).lose_focus();
  const Placement left_at = desk.piece();
  desk.wait(500ms);
  EXPECT_EQ(desk.screen(), "Playing");
  EXPECT_EQ(desk.piece(), left_at);
}

TEST_F(Keyboard, TappingLeftWhileRightIsHeldGoesOneColumnAndThenBackToTheWall) {
  desk.hold(Key::Right).wait(500ms);
  ASSERT_EQ(rightmost(desk.piece()), 9);
  desk.hold(Key::Left).wait(50ms);
  EXPECT_EQ(rightmost(desk.piece()), 8);
  desk.release(Key::Left).wait(200ms);
  EXPECT_EQ(rightmost(desk.piece()), 9);
}

TEST_F(Keyboard, AHardDropJustAfterAPieceLockedByItselfIsIgnored) {
  let_it_lock();
  desk.wait(90ms).press(Key::Space);
  EXPECT_EQ(desk.board().state().stats.pieces, 1);
  desk.wait(10ms).press(Key::Space);
  EXPECT_EQ(desk.board().state().stats.pieces, 2);
  desk.press(Key::Space);
  EXPECT_EQ(desk.board().state().stats.pieces, 3);
}

TEST_F(Keyboard, TheMisdropGuardCanBeTurnedOff) {
  desk.settings().misdrop_guard = 0;
  let_it_lock();
  desk.press(Key::Space);
  EXPECT_EQ(desk.board().state().stats.pieces, 2);
}

TEST_F(Keyboard, TheKeyLeftOfXTurnsLeftOnQwertyQwertzAndAzerty) {
  for (const auto& [key, orientation] :
       {std::pair{Key::Z, Orientation::west}, std::pair{Key::Y, Orientation::south},
        std::pair{Key::W, Orientation::east}}) {
    EXPECT_EQ(desk.press(key).piece().orientation, orientation);
  }
}

TEST_F(Keyboard, TheSystemsKeyRepeatDoesNothingInPlay) {
  desk.hold(Key::Space).hold(Key::Space).hold(Key::Space);
  EXPECT_EQ(desk.board().state().stats.pieces, 1);
}

TEST_F(Keyboard, AControlWithTwoKeysIsHeldUntilBothAreUp) {
  desk.settings().bindings.bind(Control::soft_drop, game::key_source(Key::K));
  desk.hold(Key::Down).hold(Key::K).release(Key::Down);
  EXPECT_TRUE(desk.board().state().soft_dropping);
  desk.release(Key::K);
  EXPECT_FALSE(desk.board().state().soft_dropping);
}

TEST_F(Keyboard, AShiftThatIsHeldThroughAPauseGoesOnAfterIt) {
  desk.press(Key::P).hold(Key::Right).press(Key::P).wait(500ms);
  EXPECT_EQ(rightmost(desk.piece()), 9);
}

TEST_F(Keyboard, AShiftThatIsHeldThroughTheCountdownIsCharged) {
  desk.settings().arr = 0;
  ASSERT_TRUE(desk.press(Key::R).reaches("Countdown"));
  desk.hold(Key::Right);
  while (desk.screen() == "Countdown") {
    desk.wait(10ms);
  }
  EXPECT_EQ(rightmost(desk.piece()), 9);
  desk.wait(10ms);
  EXPECT_EQ(desk.board().state().handling.das, 167ms);
  desk.wait(1s);
  EXPECT_EQ(desk.session().round()->corrections(), 0);
}

TEST_F(Keyboard, HandlingAppliesAtOnce) {
  desk.settings().das = 20;
  desk.settings().arr = 0;
  desk.frame();
  desk.hold(Key::Right).wait(20ms);
  EXPECT_EQ(rightmost(desk.piece()), 9);
}

TEST_F(Keyboard, AutoModePlaysAloneIgnoresKeysAndStillPauses) {
  desk.press(Key::A).press(Key::Space, 3).press(Key::C);
  EXPECT_TRUE(desk.shows("AUTO"));
  EXPECT_EQ(desk.board().state().stats.pieces, 0);
  EXPECT_EQ(desk.board().state().hold, std::nullopt);
  ASSERT_TRUE(desk.until([&] { return desk.board().state().stats.lines > 0; }));

  const int pieces = desk.press(Key::P).board().state().stats.pieces;
  EXPECT_EQ(desk.wait(2s).board().state().stats.pieces, pieces);
  EXPECT_FALSE(desk.press(Key::P).press(Key::A).shows("AUTO"));
}

TEST_F(Keyboard, EachOnScreenButtonActsOncePerTap) {
  desk.size = {360, 640};
  desk.frame();
  const Placement start = desk.piece();
  desk.click("←").wait(400ms);
  EXPECT_EQ(desk.piece().centre, (Cell{start.centre.x - 1, start.centre.y}));
  desk.click("→").click("↓").wait(400ms);
  EXPECT_EQ(desk.piece().centre, (Cell{start.centre.x, start.centre.y - 1}));
  EXPECT_EQ(desk.click("↻").piece().orientation, Orientation::east);
  EXPECT_EQ(desk.click("180°").piece().orientation, Orientation::west);
  EXPECT_EQ(desk.click("↺").piece().orientation, Orientation::south);
  EXPECT_EQ(desk.click("HOLD").board().state().hold, start.piece);
  EXPECT_EQ(desk.click("DROP").wait(200ms).board().state().stats.pieces, 1);
}

TEST_F(Keyboard, AGamepadPlaysButNotWhileAnotherWindowHasTheFocus) {
  const Placement start = desk.piece();
  desk.tilt(game::Axis::PovX, game::Way::positive).press_button(1);
  EXPECT_EQ(desk.piece().orientation, Orientation::east);
  EXPECT_GT(desk.piece().centre.x, start.centre.x);
  desk.lose_focus().press_button(0);
  EXPECT_EQ(desk.screen(), "Paused");
  desk.gain_focus().press_button(0);
  EXPECT_EQ(desk.screen(), "Playing");
}

TEST(Buffering, ATurnAndAHoldPressedDuringAClearActOnTheNextPieceIfThatIsWanted) {
  for (const bool buffer : {true, false}) {
    Table table{{.board = {"###....###"}, .queue = "ITL"}};
    table.press("hardDrop");
    ASSERT_EQ(table.game().phase(), Phase::clearing);
    game::Controller controller;
    for (const Control control : {Control::rotate_cw, Control::hold}) {
      for (const Action action : controller.press(control, table.game(), {.buffer = buffer})) {
        table.apply(action);
      }
    }
    for (const Action action : controller.catch_up(table.at(300ms).game())) {
      table.apply(action);
    }
    EXPECT_EQ(table.piece().piece, buffer ? Piece::l : Piece::t);
    EXPECT_EQ(table.piece().orientation, buffer ? Orientation::east : Orientation::north);
  }
}

} // namespace
} // namespace linefall::test
