#include "engine/view.hpp"
#include "support/table.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using testing::ElementsAre;

ReceiveGarbage garbage_of(int rows, int hole, std::uint32_t attack = 0) {
  return {.attack = AttackId{attack}, .rows = rows, .hole = hole};
}

Table versus_table(const Rows& board = {}, const std::string& queue = "O") {
  return Table{{.rules = rules_for(Mode::versus), .board = board, .queue = queue}};
}

TEST(Garbage, IsRipeAfterHalfASecond) {
  Table table = versus_table();
  table.apply(garbage_of(1, 0)).at(499ms).press("hardDrop");
  EXPECT_EQ(total_rows(table.state().pending), 1);
  EXPECT_EQ(table.at(500ms).press("hardDrop").board().back(), ".#########");
}

TEST(Garbage, EntersOldestFirstAndEightRowsAtMost) {
  Table table = versus_table();
  table.apply(garbage_of(7, 0, 1)).apply(garbage_of(3, 9, 2)).at(1s).press("hardDrop");
  EXPECT_THAT(table.all<GarbageEntered>(), ElementsAre(GarbageEntered{8}));
  EXPECT_EQ(table.board().at(8), ".#########");
  EXPECT_EQ(table.board().at(9), "#########.");
  EXPECT_EQ(total_rows(table.state().pending), 2);
}

TEST(Garbage, AnAttackCancelsTheOldestFirst) {
  Table table = versus_table(Rows(5, "#########."), "I");
  table.apply(garbage_of(3, 0, 1)).apply(garbage_of(3, 5, 2)).press("rotateCW > > > > hardDrop");
  EXPECT_EQ(table.all<Cleared>().at(0).sent, 0);
  ASSERT_EQ(table.state().pending.size(), 1);
  EXPECT_EQ(table.state().pending[0], (Garbage{AttackId{2}, 2, 5, 0, 500ms}));
}

TEST(Garbage, AWithdrawalTakesOnlyFromItsAttack) {
  Table table = versus_table();
  table.apply(garbage_of(3, 0, 1))
      .apply(garbage_of(2, 5, 2))
      .apply(WithdrawGarbage{AttackId{2}, 4});
  EXPECT_THAT(table.all<GarbageWithdrawn>(), ElementsAre(GarbageWithdrawn{2}));
  EXPECT_EQ(total_rows(table.state().pending), 3);
}

TEST(Garbage, NoRowIsLostToAFloodOfAttacks) {
  Table table = versus_table();
  for (std::uint32_t attack = 0; attack < 99; ++attack) {
    table.apply(garbage_of(2, 3, attack));
  }
  EXPECT_EQ(total_rows(table.state().pending), 198);
}

TEST(View, HidesPendingHolesAndPiecesPastThePreviews) {
  Table table = versus_table({}, "IOTSZJL");
  const BoardView view = view_of(table.apply(garbage_of(2, 7)).game());
  EXPECT_EQ(view.pending[0].hole, 0);
  EXPECT_THAT(std::vector(view.previews.begin(), view.previews.end()),
              ElementsAre(Piece::o, Piece::t, Piece::s, Piece::z, Piece::j));
}

TEST(Ending, APieceThatSpawnsInTheStackTopsOutAndStopsTheClock) {
  Table table{{.board = Rows(19, "....#....."), .queue = "O"}};
  table.at(40ms).press("hardDrop").at(9s);
  EXPECT_THAT(table.all<ToppedOut>(), ElementsAre(ToppedOut{Ending::blocked_spawn}));
  EXPECT_EQ(table.game().phase(), Phase::gameover);
  EXPECT_EQ(table.game().time(), 40ms);
}

TEST(Ending, ALockWhollyAboveTheWellTopsOut) {
  Table table{
      {.board = Rows(20, "##........"), .start = {{Piece::o, Orientation::north, {0, 25}}}}};
  EXPECT_EQ(table.press("hardDrop").state().ending, Ending::locked_out);
}

TEST(Ending, GarbageThatPushesABlockOutOfTheFieldTopsOutAndNoMoreEnters) {
  Table table = versus_table(Rows(38, "#........."));
  table.apply(garbage_of(6, 5)).at(1s).press("hardDrop");
  EXPECT_EQ(table.state().ending, Ending::buried);
  EXPECT_THAT(table.all<GarbageEntered>(), ElementsAre(GarbageEntered{3}));
}

TEST(Modes, SprintEndsAtFortyLines) {
  Table table{{.rules = rules_for(Mode::sprint),
               .board = {"#.........", "###....###", "###....###"},
               .queue = "I",
               .stats = {.lines = 38}}};
  EXPECT_FALSE(table.press("hardDrop").game().over());
  EXPECT_EQ(table.at(5ms).press("hardDrop").state().ending, Ending::goal);
  EXPECT_EQ(table.stats().level, 1);
}

TEST(Modes, UltraEndsAtTwoMinutes) {
  Table table{{.rules = rules_for(Mode::ultra), .queue = "I"}};
  EXPECT_THAT(table.at(3min).times_of<GoalReached>(), ElementsAre(120'000));
}

TEST(Modes, DigCountsOnlyRowsOfGarbage) {
  Table table{{.rules = rules_for(Mode::dig),
               .board = {"J.........", "###....###", "JJJ....LLL"},
               .queue = "I",
               .stats = {.garbage_cleared = 9}}};
  EXPECT_FALSE(table.press("hardDrop").game().over());
  EXPECT_EQ(table.press("hardDrop").state().ending, Ending::goal);
}

TEST(Modes, VersusGainsALevelForEachTwentySecondsAfterTheFirstMinute) {
  Table table = versus_table({}, "I");
  EXPECT_THAT(table.at(125s).times_of<LevelUp>(), ElementsAre(80'000, 100'000, 120'000));
}

} // namespace
} // namespace linefall::test
