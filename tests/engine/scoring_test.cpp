#include "support/table.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

const Rows spin_slot{"#..#######", "#...######", "##.#######"};
constexpr Placement t_beside_slot{Piece::t, Orientation::east, {2, 1}};
constexpr const char* i_down_the_right = "rotateCW > > > > hardDrop";

TEST(Score, EachKindOfClearHasItsPointsAndItsAttack) {
  struct Case {
    Clear clear;
    int classic;
    int modern;
    int attack;
  };
  constexpr int never = -1;
  for (const Case& each : std::vector<Case>{
           {{1, Spin::none, 1}, 100, 100, 0},
           {{2, Spin::none, 1}, 300, 300, 1},
           {{3, Spin::none, 1}, 500, 500, 2},
           {{4, Spin::none, 1}, 800, 800, 4},
           {{0, Spin::mini, 0}, never, 100, 0},
           {{1, Spin::mini, 1}, never, 200, 0},
           {{2, Spin::mini, 1}, never, 400, 1},
           {{0, Spin::full, 0}, never, 400, 0},
           {{1, Spin::full, 1}, never, 800, 2},
           {{2, Spin::full, 1}, never, 1200, 4},
           {{3, Spin::full, 1}, never, 1600, 6},
           {{.lines = 4, .combo = 3, .back_to_back = true}, 900, 1300, 6},
           {{.lines = 1, .combo = 1, .all_clear = true}, 100, 900, 10},
           {{.lines = 2, .combo = 1, .all_clear = true}, 300, 1500, 11},
           {{.lines = 3, .combo = 1, .all_clear = true}, 500, 2300, 12},
           {{.lines = 4, .combo = 1, .all_clear = true}, 800, 2800, 14},
           {{.lines = 4, .combo = 1, .back_to_back = true, .all_clear = true}, 800, 4400, 15}}) {
    EXPECT_EQ(points_for(each.clear, Scoring::modern, 3), 3 * each.modern);
    EXPECT_EQ(attack_for(each.clear, rules_for(Mode::versus)), each.attack) << each.modern;
    if (each.classic != never) {
      EXPECT_EQ(points_for(each.clear, Scoring::classic, 3), 3 * each.classic);
    }
  }
}

TEST(Score, ACombosAttackRisesToFive) {
  std::vector<int> attacks;
  for (int combo = 1; combo <= 14; ++combo) {
    attacks.push_back(attack_for({.lines = 1, .combo = combo}, rules_for(Mode::versus)));
  }
  EXPECT_THAT(attacks, testing::ElementsAre(0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5));
}

TEST(Score, AttacksGrowAfterThreeMinutesOfVersus) {
  const Rules versus = rules_for(Mode::versus);
  EXPECT_EQ(scaled_attack(4, versus, 211'999ms), 4);
  EXPECT_EQ(scaled_attack(4, versus, 212s), 5);
  EXPECT_EQ(scaled_attack(10, versus, 305s), 20);
  EXPECT_EQ(scaled_attack(10, rules_for(Mode::sprint), 305s), 10);
}

TEST(Score, BackToBackSurvivesALockButNotAPlainClear) {
  Table table{
      {.rules = rules_for(Mode::sprint), .board = Rows(14, "#########."), .queue = "IOILI"}};
  table.press(i_down_the_right).press("< < < < hardDrop").press(i_down_the_right);
  ASSERT_EQ(table.all<Cleared>().size(), 2);
  EXPECT_EQ(table.all<Cleared>()[0].points, 800);
  EXPECT_EQ(table.all<Cleared>()[1].points, 1200);
  EXPECT_EQ(table.all<Cleared>()[1].clear.combo, 1);

  Table broken{{.rules = rules_for(Mode::sprint),
                .board = {"#.........", "###....###"},
                .queue = "I",
                .stats = {.back_to_back = true}}};
  EXPECT_FALSE(broken.press("hardDrop").stats().back_to_back);
}

TEST(Score, ClassicKnowsNoSpins) {
  Table table{{.board = spin_slot, .start = t_beside_slot}};
  EXPECT_EQ(table.press("rotateCW hardDrop").stats().score, 300);
}

TEST(Score, ADropAfterTheTurnIsNoSpin) {
  Table table{{.rules = rules_for(Mode::versus),
               .board = {"#.........", "#.########", "#..#######", "#.########"},
               .start = {{Piece::t, Orientation::north, {4, 10}}}}};
  EXPECT_EQ(table.press("rotateCW hardDrop").all<Locked>().at(0).spin, Spin::none);
}

TEST(Score, ASpinThatClearsNothingScoresWithItsLock) {
  Table table{{.rules = rules_for(Mode::versus),
               .board = {"#..######.", "#...#####.", "##.######."},
               .start = t_beside_slot}};
  const Locked locked = table.press("rotateCW hardDrop").all<Locked>().at(0);
  EXPECT_EQ(locked.spin, Spin::full);
  EXPECT_EQ(locked.points, 400);
  EXPECT_EQ(table.stats().score, 400);
}

TEST(Score, SimpleModeCountsLinesOnly) {
  Table table{{.rules = rules_for(Mode::simple),
               .board = {"#.........", "###....###", "###....###"},
               .queue = "I",
               .stats = {.lines = 30}}};
  EXPECT_EQ(table.press("softDrop hold hardDrop hardDrop").stats().score, 200);
  EXPECT_EQ(table.stats().level, 1);
  EXPECT_FALSE(table.state().hold);
}

TEST(Events, ALockThatClearsIsFollowedByAllThatAnEffectNeeds) {
  Table table{{.rules = rules_for(Mode::ultra),
               .board = {"###....###"},
               .queue = "IT",
               .stats = {.lines = 9}}};
  table.at(7ms).press("hardDrop");
  const Placement resting{Piece::i, Orientation::north, {4, 0}};
  const Clear clear{.lines = 1, .combo = 1, .all_clear = true};
  EXPECT_THAT(
      table.events(),
      testing::ElementsAre(
          Event{1, 0ms, Spawned{{Piece::i, Orientation::north, {4, 19}}}},
          Event{2, 7ms, Locked{resting, LockCause::hard_drop, 19, Spin::none, 1, 0}},
          Event{3, 7ms,
                Cleared{.rows = 1, .clear = clear, .points = 900, .attack = 10, .sent = 10}},
          Event{4, 7ms, LevelUp{2}},
          Event{5, 7ms, Spawned{{Piece::t, Orientation::north, {4, 19}}}}));
}

} // namespace
} // namespace linefall::test
