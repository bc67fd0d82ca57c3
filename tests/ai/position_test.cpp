#include "ai/placements.hpp"
#include "ai/value/weights.hpp"
#include "boards.hpp"
#include "plain_search.hpp"
#include "support/scale.hpp"

namespace linefall::ai {
namespace {

const Rules versus = rules_for(Mode::versus);

TEST(Position, FollowsTheEngineThroughAWholeGame) {
  DrivenGame game{Driver::instant({.player = Player::expert, .budget = Budget{300}}),
                  rules_for(Mode::versus)};
  Position position;
  int attack = 0;
  for (int piece = 0; piece < test::scaled(400, 60); ++piece) {
    game.act();
    const Locked& lock = game.locks.back();
    attack += play(position, {lock.placement, lock.spin}, {versus}).attack;
    Position expected;
    expected.set_grid(game.game.state().stack.grid());
    ASSERT_EQ(position.grid, expected.grid);
    ASSERT_EQ(position.columns, expected.columns);
    ASSERT_EQ(position.height, expected.height);
    ASSERT_EQ(position.streak.combo, game.stats().combo);
    ASSERT_EQ(position.streak.back_to_back, game.stats().back_to_back);
    ASSERT_EQ(attack, game.stats().attack);
  }
  EXPECT_GT(attack, 10);
}

TEST(Position, AnAttackCancelsPendingRowsBeforeItIsSent) {
  Position position{.pending = 3};
  position.set_grid(
      grid_from({"#.........", "#########.", "#########.", "#########.", "#########."}));
  const Effect effect = play(position, {{Piece::i, Orientation::east, {9, 2}}}, {versus});
  EXPECT_EQ(effect.attack, 4);
  EXPECT_EQ(effect.sent, 1);
  EXPECT_EQ(position.pending, 0);
}

TEST(Position, RipeRowsEnterUpToTheCapAndCannotBeCleared) {
  Position position{.pending = 12};
  const Move flat{{Piece::i, Orientation::north, {1, 0}}};
  EXPECT_EQ(play(position, flat, {.rules = versus, .unripe = 2}).entered, 8);
  const Effect second =
      play(position, {moved(flat.placement, {4, 8})}, {.rules = versus, .unripe = 2});
  EXPECT_EQ(second.entered, 2);
  EXPECT_EQ(second.clear.lines, 0);
  EXPECT_EQ(position.pending, 2);
  EXPECT_EQ(position.height, 11);
}

TEST(Network, EverySetOfInstructionsGivesTheSameWorth) {
  Dice dice{1};
  std::set<Worth> worths;
  for (int round = 0; round < 200; ++round) {
    Position position{.streak = {.combo = dice.below(30)}, .pending = dice.below(50)};
    position.set_grid(ragged_grid(dice, field_height));
    const Outlook outlook = outlook_of(pieces_from("TS"), {}, Threat::usual);
    const Worth worth = appraiser_for(Instructions::portable)(ai::network_of(ai::Weights::versus),
                                                              position, outlook);
    for (const Instructions set : supported_instructions()) {
      ASSERT_EQ(appraiser_for(set)(ai::network_of(ai::Weights::versus), position, outlook), worth);
    }
    worths.insert(worth);
  }
  EXPECT_GT(worths.size(), 100);
}

} // namespace
} // namespace linefall::ai
