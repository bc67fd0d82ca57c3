#include "engine/view.hpp"
#include "support/table.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr Placement t_on_floor{Piece::t, Orientation::north, {4, 0}};

Rules at_level(int level, Mode mode = Mode::marathon) {
  Rules rules = rules_for(mode);
  rules.start_level = level;
  return rules;
}

void use_resets(Table& table, int count) {
  for (int used = 0; used < count; ++used) {
    table.press(used % 2 == 0 ? "<" : ">");
  }
}

TEST(Falling, EachLevelHasItsTimePerRow) {
  const std::vector times{1000, 793, 618, 473, 355, 262, 190, 135, 94, 64,
                          43,   28,  18,  11,  7,   4,   3,   1,   0,  0};
  for (int level = 1; const int time : times) {
    EXPECT_EQ(Table{{.rules = at_level(level++)}}.at(2s).times_of<Fell>().at(1), 2 * time);
  }
}

TEST(Falling, ShiftingAndTurningInTheAirDoNotRestartTheFall) {
  EXPECT_THAT(Table{{}}.at(900ms).press("< rotateCW").at(1s).times_of<Fell>(), ElementsAre(1000));
}

TEST(Falling, LeavingTheGroundRestartsTheFall) {
  Table table{{.board = {"....#....."}, .start = {{Piece::o, Orientation::north, {4, 1}}}}};
  EXPECT_THAT(table.at(300ms).press(">").at(1400ms).times_of<Fell>(), ElementsAre(1300));
}

TEST(Falling, SoftDropFallsAtItsRateUntilStoppedAndScoresEachRow) {
  Table table{{}};
  table.press("startSoftDrop").at(60ms).press("stopSoftDrop").at(1050ms);
  EXPECT_THAT(table.times_of<Fell>(), ElementsAre(0, 25, 50, 1050));
  EXPECT_EQ(table.stats().score, 3);
}

TEST(Falling, SoftDropNeverSlowsGravity) {
  Table table{{.rules = at_level(14)}};
  EXPECT_THAT(table.press("startSoftDrop").at(25ms).times_of<Fell>(), ElementsAre(0, 11, 22));
}

TEST(AutoShift, KeepsItsBeatWhileBlockedAndFromPieceToPiece) {
  Table table{{.queue = "O"}};
  table.press("right").at(500ms).press("hardDrop").at(540ms);
  EXPECT_THAT(table.times_of<Shifted>(), ElementsAre(0, 167, 200, 233, 530));
}

TEST(AutoShift, KeepsItsBeatThroughAClear) {
  Table table{{.board = {"#.........", "###....###"}, .queue = "IO"}};
  table.press("hardDrop").at(10ms).press("left").at(345ms);
  EXPECT_THAT(table.times_of<Shifted>(), ElementsAre(309, 342));
}

TEST(AutoShift, ANewDirectionReplacesTheOld) {
  Table table{{}};
  table.press("right").at(100ms).press("left").at(267ms);
  EXPECT_THAT(table.times_of<Shifted>(), ElementsAre(0, 100, 267));
  EXPECT_EQ(table.piece().centre.x, 3);
}

TEST(AutoShift, RateZeroGoesToTheWallAfterTheDelayAndTakesEachNewPieceThere) {
  Table table{{.handling = {.das = 100ms, .arr = 0ms}}};
  EXPECT_EQ(table.press("left").at(99ms).piece().centre.x, 3);
  EXPECT_EQ(table.at(100ms).piece().centre.x, 1);
  EXPECT_EQ(table.press("hardDrop").piece().centre.x, 1);
}

TEST(DasCut, MakesAHeldShiftWaitAfterATurn) {
  Table table{{.handling = {.das = 50ms, .arr = 20ms, .das_cut = 100ms}}};
  table.press("right").at(60ms).press("rotateCW").at(180ms);
  EXPECT_THAT(table.times_of<Shifted>(), ElementsAre(0, 50, 160, 180));
}

TEST(DasCut, KeepsANewPieceFromTheWallForItsTime) {
  for (const char* action : {"hardDrop", "hold"}) {
    Table table{{.handling = {.das = 50ms, .arr = 0ms, .das_cut = 30ms}}};
    EXPECT_EQ(table.press("left").at(100ms).press(action).at(129ms).piece().centre.x, 4) << action;
    EXPECT_EQ(table.at(130ms).piece().centre.x, 1) << action;
  }
}

TEST(DasCut, NeverShortensTheDelayAndNeverHoldsBackATap) {
  Table table{{.handling = {.das_cut = 50ms}}};
  table.press("rotateCW right rotateCW").at(167ms);
  EXPECT_THAT(table.times_of<Shifted>(), ElementsAre(0, 167));
}

TEST(KeepCharge, AChangeOfDirectionKeepsTheWaitThatIsDone) {
  Table table{{.handling = {.keep_charge = true}}};
  table.press("right").at(100ms).press("left").at(200ms);
  EXPECT_THAT(table.times_of<Shifted>(), ElementsAre(0, 100, 167, 200));
}

TEST(KeepCharge, AtRateZeroGoesFromWallToWallAtOnceUntilTheKeysAreUp) {
  Table table{{.handling = {.das = 100ms, .arr = 0ms, .keep_charge = true}}};
  EXPECT_EQ(table.press("left").at(300ms).press("right").piece().centre.x, 8);
  EXPECT_EQ(table.press("stopDas left").at(399ms).piece().centre.x, 7);
}

TEST(SoftDropGuard, EndsAHeldSoftDropWithEachNewPiece) {
  for (const bool guard : {false, true}) {
    for (const char* action : {"hardDrop", "hold"}) {
      Table table{{.handling = {.soft_drop_guard = guard}}};
      const int top = table.piece().centre.y;
      table.press("startSoftDrop").press(action).at(100ms);
      EXPECT_EQ(table.piece().centre.y, guard ? top : top - 4) << action;
    }
  }
}

TEST(AutoShift, FiresBeforeAFallInTheSameMillisecond) {
  // With the fall first, the piece would drop into the gap at columns 5 and 6.
  Table table{{.rules = at_level(19),
               .board = {"#####..###"},
               .start = {{Piece::o, Orientation::north, {3, 1}}},
               .handling = {.das = 10ms, .arr = 0ms}}};
  EXPECT_EQ(table.press("right").at(10ms).piece().centre, (Cell{8, 1}));
}

TEST(Locking, InstantAutoShiftRestartsTheTimerForFree) {
  Table table{{.start = t_on_floor, .handling = {.das = 100ms, .arr = 0ms}}};
  EXPECT_EQ(table.press("left").at(100ms).state().falling->resets_left, lock_resets - 1);
  EXPECT_THAT(table.at(700ms).times_of<Locked>(), ElementsAre(600));
}

TEST(Locking, WithNoResetsLeftADeadlineThatPassesInTheAirLocksOnTouchingDown) {
  Table table{{.start = t_on_floor}};
  use_resets(table, lock_resets);
  table.at(100ms).press("rotateCW rotateCCW").at(1099ms);
  EXPECT_THAT(table.times_of<Locked>(), IsEmpty());
  EXPECT_THAT(table.at(1200ms).times_of<Locked>(), ElementsAre(1100));
}

TEST(Locking, WithResetsLeftTouchingDownAgainRestartsTheTimer) {
  Table table{{.start = t_on_floor}};
  table.at(100ms).press("rotateCW rotateCCW").at(2s);
  EXPECT_THAT(table.times_of<Locked>(), ElementsAre(1600));
}

TEST(Locking, ANewLowestRowRestoresTheResets) {
  Table table{{.board = {"...##....."}, .start = {{Piece::o, Orientation::north, {4, 1}}}}};
  use_resets(table, 14);
  table.press("> softDrop");
  EXPECT_EQ(table.state().falling->resets_left, lock_resets);
}

TEST(Locking, APieceThatGetsNoLowerForTenSecondsIsDroppedForNoPoints) {
  Rules slow = rules_for(Mode::marathon);
  slow.row_time = 1h;
  Table table{{.rules = slow}};
  EXPECT_THAT(table.at(10s).times_of<Locked>(), ElementsAre(10'000));
  EXPECT_EQ(table.all<Locked>().at(0).cause, LockCause::stall);
  EXPECT_THAT(table.board(), ElementsAre("....T.....", "...TTT...."));
  EXPECT_EQ(table.stats().score, 0);
}

TEST(Locking, InVersusHoldCannotStretchAPiecePastTwentySeconds) {
  Table table{{.rules = rules_for(Mode::versus)}};
  EXPECT_THAT(table.at(15s).press("hold").at(21s).times_of<Locked>(), ElementsAre(20'000));
}

TEST(Locking, SimpleModeLocksWhenAFallIsBlocked) {
  Table table{{.rules = rules_for(Mode::simple), .start = t_on_floor}};
  EXPECT_THAT(table.at(590ms).press("<").at(700ms).times_of<Locked>(), ElementsAre(600));
}

TEST(Pausing, StopsTheClockAndOnlyReleasesKeys) {
  Table table{{}};
  table.press("left startSoftDrop").apply(Pause{});
  const Placement paused_at = table.piece();
  table.at(5s).press("right rotateCW hardDrop hold stopDas stopSoftDrop");
  EXPECT_EQ(table.game().phase(), Phase::paused);
  EXPECT_EQ(table.game().time(), 0ms);
  EXPECT_EQ(table.apply(Resume{}).at(999ms).piece(), paused_at);
}

TEST(Pausing, ResumingGivesAGroundedPieceAFreshDelay) {
  Table table{{.start = t_on_floor}};
  table.at(490ms).apply(Pause{}).apply(Resume{});
  EXPECT_EQ(view_of(table.game()).lock_at, 990ms);
  EXPECT_THAT(table.at(1s).times_of<Locked>(), ElementsAre(990));
}

TEST(Pausing, IsNotForVersus) {
  EXPECT_EQ(Table{{.rules = rules_for(Mode::versus)}}.apply(Pause{}).game().phase(),
            Phase::playing);
}

TEST(Starving, ABoardWithNoPieceWaitsAndThenPlaysAsIfItHadNot) {
  Game fed{rules_for(Mode::sprint)};
  Game starved = fed;
  fed.deal(Piece::t);
  fed.deal(Piece::o);
  starved.deal(Piece::t);
  for (Game* game : {&fed, &starved}) {
    game->start();
    game->advance(25s);
  }
  EXPECT_TRUE(starved.starved());
  EXPECT_EQ(starved.time(), 19'500ms);
  starved.deal(Piece::o);
  starved.advance(25s);
  EXPECT_EQ(starved.state(), fed.state());
}

} // namespace
} // namespace linefall::test
