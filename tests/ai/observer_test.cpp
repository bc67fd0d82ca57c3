#include "boards.hpp"

namespace linefall::ai {
namespace {

TEST(Observer, KnowsWhatIsLeftInTheBagThroughHolds) {
  DrivenGame play{Driver::instant(Player::medium), rules_for(Mode::versus)};
  Observer observer;
  for (int piece = 0; piece < 40; ++piece) {
    const Situation seen = observer.look(view_of(play.game), play.game.rules(), {}, std::nullopt);
    ASSERT_EQ(seen.queue.size(), 6);
    Bag bag = seen.bag.value();
    const Queue& queue = play.game.state().queue;
    for (std::size_t index = 5; index < queue.size(); ++index) {
      ASSERT_TRUE(bag.has(queue[index])) << "piece " << piece;
      bag.take(queue[index]);
    }
    play.act();
  }
  EXPECT_TRUE(play.game.state().hold);
}

TEST(Observer, WhatIsHiddenFromAPersonDoesNotChangeTheMove) {
  const auto presses_with = [](std::string_view queue, int hole) {
    DrivenGame play{Driver::instant({.player = Player::expert, .budget = Budget{12'000}}),
                    rules_for(Mode::versus),
                    {},
                    queue};
    play.game.apply(ReceiveGarbage{.rows = 4, .hole = hole});
    play.act();
    return play.presses;
  };
  EXPECT_EQ(presses_with("SZOLJTIIOT", 0), presses_with("SZOLJTIZSL", 9));
}

TEST(Observer, CountsOnlyTheRowsOfADigThatHaveComeUp) {
  const DrivenGame play{Driver::instant(Player::medium), rules_for(Mode::dig100)};
  EXPECT_EQ(Observer{}.look(view_of(play.game), play.game.rules(), {}, std::nullopt).rows_to_go,
            10);
}

TEST(Observer, CountsTheLocksUntilEachAttackIsRipe) {
  PendingGarbage pending;
  for (const Millis ripe_at : {900ms, 1000ms, 1001ms, 1401ms}) {
    pending.push_back({.rows = 2, .ripe_at = ripe_at});
  }
  EXPECT_EQ(incoming_of(pending, {.next_lock = 1s, .piece_time = 200ms}),
            (std::vector<Incoming>{{2, 0}, {2, 0}, {2, 1}, {2, 3}}));
}

TEST(Observer, ARivalsDangerIsItsHeightUnderTheSpawn) {
  const Grid grid = grid_from({"#........#", "#.....#..#", "####.#####"});
  EXPECT_EQ(rival_of(grid, 5), (Rival{2, 5, grid}));
}

} // namespace
} // namespace linefall::ai
