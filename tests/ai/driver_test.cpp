#include "boards.hpp"

namespace linefall::ai {
namespace {

const Picture well_on_the_right(4, "#########.");

DrivenGame classic_at(double pace, std::string_view first = "", const Picture& rows = {}) {
  return {Driver{{.pieces_per_second = pace}}, rules_for(Mode::sprint), rows, first};
}

TEST(Driver, TurnsThenShiftsThenDropsWithSmallDelays) {
  DrivenGame play = classic_at(1, "I", well_on_the_right);
  play.run_pieces(1);
  std::vector<Press> expected{{60ms, Action::rotate_cw}};
  for (const Millis at : {120ms, 180ms, 240ms, 300ms}) {
    expected.insert(expected.end(), {{at, Action::right}, {at, Action::stop_das}});
  }
  expected.push_back({1000ms, Action::hard_drop});
  EXPECT_EQ(play.presses, expected);
  EXPECT_EQ(play.stats().lines, 4);
}

TEST(Driver, KeepsItsPaceAtAnyFrameRate) {
  for (const double pace : {slowest_pace, 1.5, 5.0}) {
    for (const Millis frame : {4ms, 16ms, 33ms}) {
      DrivenGame play = classic_at(pace);
      play.run_for(10s, frame);
      EXPECT_NEAR(play.stats().pieces, 10 * pace, 1) << pace << " at " << frame.count();
    }
  }
}

TEST(Driver, AnInstantOneNeedsNoClock) {
  DrivenGame play{Driver::instant(Player::classic), rules_for(Mode::versus)};
  play.act();
  EXPECT_EQ(play.stats().pieces, 1);
  EXPECT_EQ(play.game.time(), 0ms);
}

TEST(Driver, DoesNothingWhilePausedAndPlansAgainOnResume) {
  DrivenGame play = classic_at(1, "I", well_on_the_right);
  play.run_for(100ms);
  ASSERT_EQ(play.presses.size(), 1);
  play.game.apply(Pause{});
  play.run_for(2s);
  EXPECT_EQ(play.presses.size(), 1);

  play.game.apply(Resume{});
  play.run_pieces(1);
  // The old plan's next step was due at 120 ms.
  EXPECT_EQ(play.presses.at(1), (Press{160ms, Action::right}));
  EXPECT_EQ(play.stats().lines, 4);
}

TEST(Driver, StopsWhenTheGameIsOver) {
  DrivenGame play = classic_at(1, "I", well_on_the_right);
  play.run_for(100ms);
  play.game.forfeit();
  play.run_for(2s);
  EXPECT_EQ(play.presses.size(), 1);
}

TEST(Driver, PlansAgainForThePieceThatAHoldBringsIn) {
  DrivenGame play = classic_at(1, "OI", well_on_the_right);
  play.run_for(100ms);
  play.game.apply(Action::hold);
  play.run_pieces(1);
  EXPECT_EQ(play.stats().lines, 4);
}

TEST(Driver, PlansAgainWhenSomeoneElseDropsThePiece) {
  DrivenGame play = classic_at(1, "OI", well_on_the_right);
  play.run_for(100ms);
  play.game.apply(Action::hard_drop);
  play.run_pieces(1);
  EXPECT_EQ(play.stats().lines, 4);
}

TEST(Driver, WaitsOutAClearAndPlansForTheNextPiece) {
  DrivenGame play{Driver{{.pieces_per_second = 1}}, rules_for(Mode::marathon),
                  Picture(8, "#########."), "II"};
  play.run_pieces(1);
  const std::size_t presses = play.presses.size();
  play.run_for(290ms);
  EXPECT_EQ(play.game.phase(), Phase::clearing);
  EXPECT_EQ(play.presses.size(), presses);
  play.run_pieces(1);
  EXPECT_EQ(play.stats().lines, 8);
}

TEST(Driver, ReleasesTheKeysThatAPersonWasHolding) {
  DrivenGame play = classic_at(1);
  play.game.apply(Action::left);
  play.game.apply(Action::start_soft_drop);
  play.act();
  EXPECT_EQ(play.presses,
            (std::vector<Press>{{0ms, Action::stop_das}, {0ms, Action::stop_soft_drop}}));
}

TEST(Driver, EveryPlayerIsFoundByItsName) {
  EXPECT_EQ(player_names.front(), "classic");
  for (const std::string_view name : player_names) {
    EXPECT_EQ(name_of(auto_player_named(name).value()), name);
  }
  EXPECT_EQ(auto_player_named("nobody"), std::nullopt);
  EXPECT_EQ(auto_player_named("medium:spins")->style, Style::spins);
  EXPECT_EQ(name_of(auto_player_named("easy:combo").value()), "easy:combo");
  for (const char* wrong : {"classic:spins", "medium:", "medium:fast", ":spins"}) {
    EXPECT_EQ(auto_player_named(wrong), std::nullopt) << wrong;
  }
}

} // namespace
} // namespace linefall::ai
