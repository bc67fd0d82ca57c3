#include "ai/search/search.hpp"
#include "ai/value/position.hpp"
#include "boards.hpp"

namespace linefall::ai {
namespace {

Situation situation_of(const Picture& rows, std::string_view queue, Goal goal = Goal::attack) {
  return {.grid = grid_from(rows),
          .queue = pieces_from(queue),
          .bag = Bag{},
          .movement = {.half_turn = true, .spins = Spins::t_only},
          .goal = goal};
}

/// What each move of the advised line does.
std::vector<Effect> effects_of(const Situation& situation, std::int64_t nodes = 4000) {
  Position position = position_of(situation);
  std::vector<Effect> effects;
  for (const Move& move : search(situation, {.budget = {nodes}}).line) {
    effects.push_back(
        play(position, move, lock_after(situation, static_cast<int>(effects.size()))));
  }
  return effects;
}

const Picture slot{"##........", "#...######", "##.#######", "#######.##",
                   "####.#####", ".#########", "########.#"};

TEST(Search, SpinsATIntoItsSlot) {
  const auto effects = effects_of(situation_of(slot, "TSZOJL"));
  EXPECT_TRUE(std::ranges::any_of(effects, [](const Effect& effect) {
    return effect.clear.lines == 2 && effect.clear.spin == Spin::full;
  }));
}

TEST(Search, TakesAPieceFromHoldOnlyIfHoldIsFree) {
  Situation situation = situation_of(Picture(4, "#########."), "S");
  situation.hold = Piece::i;
  EXPECT_TRUE(effects_of(situation).at(0).clear.all_clear);
  situation.hold_used = true;
  for (const Move& move : search(situation, {.budget = {100}}).moves) {
    EXPECT_EQ(move.placement.piece, Piece::s);
  }
}

TEST(Search, FindsAnAllClearThroughThePreviews) {
  const auto effects = effects_of(situation_of(Picture(2, "####......"), "OJJSZ"));
  EXPECT_TRUE(std::ranges::any_of(effects, [](const Effect& one) { return one.clear.all_clear; }));
}

TEST(Search, KeepsAComboGoing) {
  Picture rows(8, "###....###");
  rows.push_back("######.###");
  Situation situation = situation_of(rows, "TLJSZ");
  situation.streak.combo = 8;
  const auto effects = effects_of(situation);
  EXPECT_EQ(effects.at(2).clear.combo, 11);
}

TEST(Search, ClearsALineWhenRipeGarbageWouldOtherwiseBuryIt) {
  Situation situation = situation_of(Picture(15, "#########."), "LI");
  situation.grid.rows[15] = 0b0001111111;
  situation.hold_exists = false;
  situation.threat = Threat::usual;
  situation.incoming = {{.rows = 8}};
  EXPECT_GT(effects_of(situation).at(0).clear.lines, 0);
}

TEST(Search, AnAttackIsWorthMoreAgainstARivalInDanger) {
  Situation situation = situation_of({}, "I");
  situation.threat = Threat::usual;
  const auto reward_against = [&](const Rival& rival) {
    situation.rival = rival;
    return Values{situation, nullptr}.reward({.clear = {.lines = 4}, .attack = 4, .sent = 4}, 0);
  };
  const Worth more = 4 * Stakes{}.finishing_row;
  EXPECT_GT(more, 0);
  EXPECT_EQ(reward_against({.height = 17}), reward_against({.height = 2}) + more);
  EXPECT_EQ(reward_against({.height = 9, .pending = 8}), reward_against({.height = 17}));
}

TEST(Search, TakesTheLastLineOfASprintAtOnce) {
  Situation situation = situation_of({"#.#.#.....", "#########."}, "JI", Goal::lines);
  situation.rows_to_go = 1;
  const auto effects = effects_of(situation);
  ASSERT_EQ(effects.size(), 1);
  EXPECT_EQ(effects[0].clear.lines, 1);
}

TEST(Search, CashesInWithTheLastPieceBeforeTimeRunsOut) {
  Situation situation = situation_of(Picture(3, "#########."), "IOSZL", Goal::score);
  situation.pieces_to_go = 1;
  const auto effects = effects_of(situation);
  ASSERT_EQ(effects.size(), 1);
  EXPECT_EQ(effects[0].clear.lines, 3);
}

TEST(Search, HasNoMoveWhenNoPieceCanSpawn) {
  EXPECT_TRUE(
      search(situation_of(Picture(22, "#########."), "TI"), {.budget = {100}}).moves.empty());
}

TEST(Search, KeepsToItsNodesAndRepeatsItself) {
  const Situation situation = situation_of(slot, "SZLJOI");
  const Effort effort = effort_of({.player = Player::expert, .budget = Budget{12'000}});
  const Advice advice = search(situation, effort);
  // The last position is expanded whole.
  EXPECT_LE(advice.nodes, 12'100);
  EXPECT_GE(advice.nodes, 1000);
  EXPECT_EQ(search(situation, effort).moves, advice.moves);
}

TEST(Search, KeepsToItsTime) {
  static Micros now;
  const auto ticking = [] { return now += 1ms; };
  const auto time_taken = [&](Micros allowed) {
    now = {};
    search(situation_of(slot, "SZLJOI"), {.budget = Budget::of({allowed, ticking})});
    return now - 1ms; // The first reading is the start.
  };
  EXPECT_LE(time_taken(5ms), 5ms);
  EXPECT_LE(time_taken(20ms), 20ms);
  EXPECT_GT(time_taken(20ms), 10ms);
}

} // namespace
} // namespace linefall::ai
