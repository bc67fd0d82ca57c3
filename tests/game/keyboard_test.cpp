// What keys do to a board, with the faults that players report in other games of the genre.
#include "rig/game_harness.hpp"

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
  void SetUp() override { ASSERT_TRUE(harness.reaches("Playing")); }

  /// Returns in the very step in which the piece has locked by itself.
  void let_it_lock() {
    harness.settings().soft_drop = 0;
    harness.wait(10ms).press(Key::down);
    while (harness.board().state().stats.pieces == 0) {
      harness.wait(10ms);
    }
  }

  World world;
  GameHarness harness{world, solo(Mode::marathon)};
};

TEST_F(Keyboard, AKeyThatIsReadInAFrameIsDrawnInThatFrame) {
  ASSERT_THAT(harness.text(), HasSubstr("SCORE 0 "));
  const auto drawn = [&] {
    std::vector<float> xs;
    for (const game::Vertex& vertex : harness.app().canvas().vertices()) {
      xs.push_back(vertex.at.x);
    }
    return xs;
  };
  const std::vector<float> before = drawn();
  harness.frame();
  ASSERT_EQ(drawn(), before);
  harness.hold(Key::left);
  const std::vector<float> after = drawn();
  EXPECT_NE(after, before);
  harness.frame();
  EXPECT_EQ(drawn(), after);

  harness.hold(Key::space);
  EXPECT_THAT(harness.text(), HasSubstr("SCORE 38 "));
}

TEST_F(Keyboard, SwitchingWindowsReleasesLeftAndSoftDropAndPausesASoloGame) {
  harness.hold(Key::left).hold(Key::down).wait(50ms).lose_focus();
  EXPECT_EQ(harness.screen(), "Paused");
  EXPECT_EQ(harness.board().phase(), Phase::paused);
  const Placement paused_at = harness.piece();
  harness.wait(2s).gain_focus().press(Key::p).wait(500ms);
  EXPECT_EQ(harness.board().phase(), Phase::playing);
  EXPECT_EQ(harness.piece(), paused_at);
}

TEST(KeyboardInADuel, SwitchingWindowsReleasesTheKeysAndTheRoundGoesOn) {
  World world;
  GameHarness harness{world, {.mode = Mode::versus}};
  ASSERT_TRUE(harness.reaches("Room"));
  ASSERT_TRUE(harness.press(Key::enter).reaches("Playing"));
  harness.hold(Key::left).hold(Key::down).wait(50ms).lose_focus();
  const Placement left_at = harness.piece();
  harness.wait(500ms);
  EXPECT_EQ(harness.screen(), "Playing");
  EXPECT_EQ(harness.piece(), left_at);
}

TEST_F(Keyboard, TappingLeftWhileRightIsHeldGoesOneColumnAndThenBackToTheWall) {
  harness.hold(Key::right).wait(500ms);
  ASSERT_EQ(rightmost(harness.piece()), 9);
  harness.hold(Key::left).wait(50ms);
  EXPECT_EQ(rightmost(harness.piece()), 8);
  harness.release(Key::left).wait(200ms);
  EXPECT_EQ(rightmost(harness.piece()), 9);
}

TEST_F(Keyboard, AHardDropJustAfterAPieceLockedByItselfIsIgnored) {
  let_it_lock();
  harness.wait(90ms).press(Key::space);
  EXPECT_EQ(harness.board().state().stats.pieces, 1);
  harness.wait(10ms).press(Key::space);
  EXPECT_EQ(harness.board().state().stats.pieces, 2);
  harness.press(Key::space);
  EXPECT_EQ(harness.board().state().stats.pieces, 3);
}

TEST_F(Keyboard, TheMisdropGuardCanBeTurnedOff) {
  harness.settings().misdrop_guard = 0;
  let_it_lock();
  harness.press(Key::space);
  EXPECT_EQ(harness.board().state().stats.pieces, 2);
}

TEST_F(Keyboard, TheKeyLeftOfXTurnsLeftOnQwertyQwertzAndAzerty) {
  for (const auto& [key, orientation] :
       {std::pair{Key::z, Orientation::west}, std::pair{Key::y, Orientation::south},
        std::pair{Key::w, Orientation::east}}) {
    EXPECT_EQ(harness.press(key).piece().orientation, orientation);
  }
}

TEST_F(Keyboard, TheSystemsKeyRepeatDoesNothingInPlay) {
  harness.hold(Key::space).hold(Key::space).hold(Key::space);
  EXPECT_EQ(harness.board().state().stats.pieces, 1);
}

TEST_F(Keyboard, AControlWithTwoKeysIsHeldUntilBothAreUp) {
  harness.settings().bindings.bind(Control::soft_drop, game::key_source(Key::k));
  harness.hold(Key::down).hold(Key::k).release(Key::down);
  EXPECT_TRUE(harness.board().state().soft_dropping);
  harness.release(Key::k);
  EXPECT_FALSE(harness.board().state().soft_dropping);
}

TEST_F(Keyboard, AShiftThatIsHeldThroughAPauseGoesOnAfterIt) {
  harness.press(Key::p).hold(Key::right).press(Key::p).wait(500ms);
  EXPECT_EQ(rightmost(harness.piece()), 9);
}

TEST_F(Keyboard, AShiftThatIsHeldThroughTheCountdownIsCharged) {
  harness.settings().arr = 0;
  ASSERT_TRUE(harness.press(Key::r).reaches("Countdown"));
  harness.hold(Key::right);
  while (harness.screen() == "Countdown") {
    harness.wait(10ms);
  }
  EXPECT_EQ(rightmost(harness.piece()), 9);
  harness.wait(10ms);
  EXPECT_EQ(harness.board().state().handling.das, 167ms);
  harness.wait(1s);
  EXPECT_EQ(harness.session().round()->corrections(), 0);
}

TEST_F(Keyboard, AHoldThatIsHeldThroughTheCountdownHoldsTheFirstPiece) {
  for (const bool to_the_end : {true, false}) {
    ASSERT_TRUE(harness.press(Key::r).reaches("Countdown"));
    harness.hold(Key::c).wait(100ms);
    if (!to_the_end) {
      harness.release(Key::c);
    }
    ASSERT_TRUE(harness.reaches("Playing"));
    EXPECT_EQ(harness.wait(20ms).board().state().hold.has_value(), to_the_end);
    harness.release(Key::c);
  }
}

TEST_F(Keyboard, HandlingAppliesAtOnce) {
  harness.settings().das = 20;
  harness.settings().arr = 0;
  harness.frame();
  harness.hold(Key::right).wait(20ms);
  EXPECT_EQ(rightmost(harness.piece()), 9);
}

TEST_F(Keyboard, AutoModePlaysAloneIgnoresKeysAndStillPauses) {
  harness.press(Key::a).press(Key::space, 3).press(Key::c);
  EXPECT_TRUE(harness.shows("AUTO"));
  EXPECT_EQ(harness.board().state().stats.pieces, 0);
  EXPECT_EQ(harness.board().state().hold, std::nullopt);
  ASSERT_TRUE(harness.until([&] { return harness.board().state().stats.lines > 0; }));

  const int pieces = harness.press(Key::p).board().state().stats.pieces;
  EXPECT_EQ(harness.wait(2s).board().state().stats.pieces, pieces);
  EXPECT_FALSE(harness.press(Key::p).press(Key::a).shows("AUTO"));
}

TEST_F(Keyboard, EachOnScreenButtonActsOncePerTap) {
  harness.size = {360, 640};
  harness.frame();
  const Placement start = harness.piece();
  harness.click("←").wait(400ms);
  EXPECT_EQ(harness.piece().centre, (Cell{start.centre.x - 1, start.centre.y}));
  harness.click("→").click("↓").wait(400ms);
  EXPECT_EQ(harness.piece().centre, (Cell{start.centre.x, start.centre.y - 1}));
  EXPECT_EQ(harness.click("↻").piece().orientation, Orientation::east);
  EXPECT_EQ(harness.click("180°").piece().orientation, Orientation::west);
  EXPECT_EQ(harness.click("↺").piece().orientation, Orientation::south);
  EXPECT_EQ(harness.click("HOLD").board().state().hold, start.piece);
  EXPECT_EQ(harness.click("DROP").wait(200ms).board().state().stats.pieces, 1);
}

TEST_F(Keyboard, AGamepadPlaysButNotWhileAnotherWindowHasTheFocus) {
  const Placement start = harness.piece();
  harness.tilt(game::Axis::pad_x, game::Way::positive).press_button(1);
  EXPECT_EQ(harness.piece().orientation, Orientation::east);
  EXPECT_GT(harness.piece().centre.x, start.centre.x);
  harness.lose_focus().press_button(0);
  EXPECT_EQ(harness.screen(), "Paused");
  harness.gain_focus().press_button(0);
  EXPECT_EQ(harness.screen(), "Playing");
}

TEST(Buffering, ATurnAndAHoldPressedDuringAClearActOnTheNextPieceIfThatIsWanted) {
  for (const bool buffer : {true, false}) {
    Table table{{.board = {"###....###"}, .queue = "ITL"}};
    table.press("hardDrop");
    ASSERT_EQ(table.game().phase(), Phase::clearing);
    game::Controller controller;
    for (const Control control : {Control::rotate_cw, Control::hold}) {
      for (const Action action : controller.press(control, table.game(),
                                                  {.buffer_turn = buffer, .buffer_hold = buffer})) {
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
