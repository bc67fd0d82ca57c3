// The rules that a room can change, each by itself.
#include "support/table.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using testing::ElementsAre;

const Rows deep_well(8, "####..####");

std::vector<int> attacks_of_three_doubles(const Rules& rules) {
  Rows board = deep_well;
  Table table{{.rules = rules, .board = board, .queue = "O"}};
  std::vector<int> attacks;
  for (const Cleared& cleared : table.press("hardDrop hardDrop hardDrop").all<Cleared>()) {
    attacks.push_back(cleared.attack);
  }
  return attacks;
}

TEST(CustomRules, CombosGoByTheirTableMultiplyOrAreOff) {
  Rules rules = rules_for(Mode::versus);
  rules.clear_attack = {0, 4, 0, 0};
  rules.combo_attack = {0, 3, 9};
  EXPECT_THAT(attacks_of_three_doubles(rules), ElementsAre(4, 7, 13));
  rules.combos = Combos::multiplied;
  EXPECT_THAT(attacks_of_three_doubles(rules), ElementsAre(4, 5, 6));
  rules.combos = Combos::off;
  EXPECT_THAT(attacks_of_three_doubles(rules), ElementsAre(4, 4, 4));
}

TEST(CustomRules, AMultipliedComboOfSinglesHasItsFloor) {
  const auto after = [](int clears) {
    return attack_for({.lines = 1, .combo = clears + 1}, rules_for(Mode::league));
  };
  EXPECT_THAT((std::vector{after(1), after(2), after(5), after(6), after(15), after(16), after(42),
                           after(43)}),
              ElementsAre(0, 1, 1, 2, 2, 3, 3, 4));
}

TEST(CustomRules, AnOThatIsShutInSpinsOnlyWhereAllPiecesDo) {
  const Grid grid = stack_of({"##########", "####..####", "####..####"}).grid();
  const Placement shut_in{Piece::o, Orientation::north, {4, 0}};
  EXPECT_EQ(spin_of(grid, shut_in, LastMove::turn, Spins::all), Spin::mini);
  EXPECT_EQ(spin_of(grid, shut_in, LastMove::other, Spins::all), Spin::none);
  EXPECT_EQ(spin_of(grid, shut_in, LastMove::turn, Spins::t_only), Spin::none);
  EXPECT_EQ(spin_of(stack_of(deep_well).grid(), shut_in, LastMove::turn, Spins::all), Spin::none);
}

TEST(CustomRules, TheSymmetricIKicksMirrorEachOther) {
  const auto kicks = [](Orientation from, Turn turn, int mirror) {
    const Offsets& offsets = turn_offsets(Piece::i, from, turn, Kicks::symmetric);
    std::vector<Cell> cells;
    for (const Cell offset : offsets) {
      cells.push_back({mirror * (offset - offsets[0]).x, (offset - offsets[0]).y});
    }
    return cells;
  };
  using enum Orientation;
  for (const auto& [from, mirrored] :
       {std::pair{north, north}, {east, west}, {south, south}, {west, east}}) {
    EXPECT_EQ(kicks(from, Turn::clockwise, 1), kicks(mirrored, Turn::anticlockwise, -1));
  }
}

TEST(CustomRules, WithoutCancellingAnAttackIsSentWholeAndTheGarbageStays) {
  Rules rules = rules_for(Mode::versus);
  rules.cancelling = false;
  Table table{{.rules = rules, .board = deep_well, .queue = "O"}};
  table.apply(ReceiveGarbage{{}, 3, 0}).press("hardDrop");
  EXPECT_EQ(table.all<Cleared>().at(0).sent, 1);
  EXPECT_EQ(total_rows(table.state().pending), 3);
}

TEST(CustomRules, AHoleMovesByItsStepsAcrossTheCap) {
  Rules rules = rules_for(Mode::versus);
  rules.garbage_cap = 2;
  Table table{{.rules = rules, .queue = "O"}};
  const Rows board =
      table.apply(ReceiveGarbage{{}, 4, 8, 0x301}).at(1s).press("hardDrop hardDrop").board();
  EXPECT_THAT(Rows(board.end() - 4, board.end()),
              ElementsAre("########.#", "#########.", "#########.", "##.#######"));
}

TEST(CustomRules, TheLevelAndTheAttackGrowAsTheRulesSay) {
  Rules rules = rules_for(Mode::versus);
  rules.level_grace = 5s;
  rules.level_time = 2s;
  rules.attack_growth = 100;
  rules.attack_growth_from = 10s;
  EXPECT_EQ(level_at(rules, 0, 6999ms), 1);
  EXPECT_EQ(level_at(rules, 0, 9s), 3);
  EXPECT_EQ(scaled_attack(4, rules, 10s), 4);
  EXPECT_EQ(scaled_attack(4, rules, 20s), 8);
}

TEST(CustomRules, OnlyRoundsThatCouldGoOnForEverGetATimeLimit) {
  EXPECT_EQ(with_opponents(rules_for(Mode::versus)), rules_for(Mode::versus));
  EXPECT_EQ(with_opponents(rules_for(Mode::league)), rules_for(Mode::league));
  EXPECT_EQ(with_opponents(rules_for(Mode::ultra)).time_goal, 2min);
  EXPECT_EQ(with_opponents(rules_for(Mode::sprint)).time_goal, 15min);
  Rules harmless = rules_for(Mode::league);
  harmless.attack_percent = 0;
  EXPECT_EQ(with_opponents(harmless).time_goal, 15min);
  Rules feeble = rules_for(Mode::versus);
  feeble.attack_percent = 1;
  EXPECT_EQ(with_opponents(feeble).time_goal, 15min);
}

} // namespace
} // namespace linefall::test
