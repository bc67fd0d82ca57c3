// Finesse, against a plain search that presses every series of keys on a real board.
#include "ai/placements.hpp"
#include "coach/finesse.hpp"
#include "coach/plan.hpp"
#include "support/table.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

void press_key(Game& game, int key) {
  constexpr std::array actions{Action::left,      Action::right,     Action::left,
                               Action::right,     Action::rotate_cw, Action::rotate_ccw,
                               Action::rotate_180};
  game.apply(actions[key]);
  if (key < 2) {
    game.advance(game.time() + 600ms);
  }
  game.apply(Action::stop_das);
}

/// Every series of up to `left` more presses.
void try_keys(const Game& game, int presses, int left, std::map<Cells, int>& fewest) {
  const Cells cells =
      coach::outline_at(dropped(Grid{}, game.state().falling.value().placement)).cells;
  int& known = fewest.try_emplace(cells, presses).first->second;
  known = std::min(known, presses);
  for (int key = 0; key < 7 && left > 0; ++key) {
    Game next = game;
    press_key(next, key);
    try_keys(next, presses + 1, left - 1, fewest);
  }
}

TEST(Finesse, AgreesWithAPlainSearchForEveryPlacementOnAnEmptyBoard) {
  for (const Kicks kicks : {Kicks::standard, Kicks::sideways, Kicks::symmetric}) {
    for (const bool half_turn : {false, true}) {
      const Rules rules{.kicks = kicks, .half_turn = half_turn, .row_time = 1min};
      std::size_t placements = 0;
      for (const Piece piece : all_pieces) {
        Game game{rules};
        game.deal(piece);
        game.start();
        std::map<Cells, int> fewest;
        try_keys(game, 0, 4, fewest);
        for (const Placement& placement : ai::reachable_placements({}, piece)) {
          const coach::Presses presses = coach::fewest_presses({}, {placement}, rules).value();
          EXPECT_EQ(coach::count_of(presses), fewest.at(coach::outline_at(placement).cells));
          Game replayed = game;
          for (const coach::Press press : presses) {
            press_key(replayed, static_cast<int>(press));
          }
          EXPECT_TRUE(ai::same_cells(dropped(Grid{}, replayed.state().falling.value().placement),
                                     placement));
          ++placements;
        }
      }
      EXPECT_EQ(placements, 162);
    }
  }
}

std::vector<coach::Finesse> verdicts_on(const Position& position,
                                        const std::vector<Action>& actions) {
  Game game = Table{position}.game();
  coach::FinesseCounter counter;
  std::vector<coach::Finesse> verdicts;
  for (const Action action : actions) {
    counter.press(action, game);
    game.apply(action, [&](const Event& event) {
      if (const auto verdict = counter.take(event, game.rules())) {
        verdicts.push_back(*verdict);
      }
    });
  }
  return verdicts;
}

TEST(Finesse, ThreeTapsToTheWallAreAFaultWithTheBetterKey) {
  using enum Action;
  const auto verdicts = verdicts_on(
      {}, {left, stop_das, left, left, stop_das, hard_drop, right, stop_das, hard_drop});
  ASSERT_EQ(verdicts.size(), 2);
  EXPECT_EQ(verdicts[0].presses, 3);
  EXPECT_EQ(coach::text_of(verdicts[0].better.value()), "hold left");
  EXPECT_FALSE(verdicts[1].better);
}

TEST(Finesse, PressesBeforeAHoldAndUnderFastGravityAreNoFault) {
  using enum Action;
  EXPECT_FALSE(verdicts_on({}, {left, right, hold, hard_drop}).at(0).better);
  EXPECT_TRUE(verdicts_on({}, {left, right, hard_drop}).at(0).better);
  EXPECT_FALSE(verdicts_on({.rules = {.row_time = 10ms}}, {left, right, hard_drop}).at(0).better);
}

TEST(Finesse, ASpinEndsWithATurnAndItsSoftDropIsFree) {
  const Grid grid = stack_of({"####......", "###...####", "####.#####"}).grid();
  const auto presses =
      coach::fewest_presses(grid, {{Piece::t, Orientation::south, {4, 1}}, Spin::full}, Rules{});
  EXPECT_EQ(coach::text_of(presses.value()), "turn right, soft drop, turn right");
  EXPECT_EQ(coach::count_of(presses.value()), 2);
}

} // namespace
} // namespace linefall::test
