#include "ai/placements.hpp"
#include "boards.hpp"
#include "plain_search.hpp"
#include "support/scale.hpp"

namespace linefall::ai {
namespace {

Movement any_movement(Dice& dice) {
  return {.kicks = static_cast<Kicks>(dice.below(3)),
          .half_turn = dice.below(2) == 0,
          .spins = static_cast<Spins>(std::min(dice.below(4), 2)),
          .instant_gravity = dice.below(4) == 0};
}

Reach reach_of(const Landings& landings) {
  Reach reach;
  landings.for_each_move(
      [&](const Move& move) { reach[sorted_cells(move.placement)] = move.spin; });
  EXPECT_EQ(std::ssize(reach), landings.count) << "four cells are listed once";
  return reach;
}

TEST(Generator, FindsWhatAPlainSearchFindsWithEverySetOfInstructions) {
  Dice dice{1};
  std::array<int, 3> spins{};
  for (int round = 0; round < test::scaled(1500, 150); ++round) {
    const Grid grid = ragged_grid(dice, 23);
    const Movement movement = any_movement(dice);
    const Piece piece = round % 2 == 0 ? Piece::t : all_pieces[dice.below(7)];
    const auto start = spawned(grid, piece);
    const Reach expected = start ? plain_search(grid, *start, movement) : Reach{};
    for (const Instructions set : supported_instructions()) {
      Landings landings;
      Generator{movement, set}.generate(terrain_of(grid, height_of(grid)), piece, landings);
      ASSERT_EQ(reach_of(landings), expected)
          << "round " << round << ", " << instruction_names[index_of(set)] << ", "
          << letter_of(piece) << testing::PrintToString(picture_of(grid));
    }
    for (const auto& [cells, spin] : expected) {
      ++spins[index_of(spin)];
    }
  }
  EXPECT_GT(std::ranges::min(spins), 5) << "the stacks must offer every kind of spin";
}

TEST(Generator, StartsFromWhereverAPieceIsUpToTheCeiling) {
  Dice dice{2};
  for (int round = 0; round < test::scaled(600, 60);) {
    const Grid grid = ragged_grid(dice, field_height);
    const Placement from{all_pieces[dice.below(7)],
                         all_orientations[dice.below(4)],
                         {dice.below(field_width), dice.below(field_height)}};
    // Only a turn can bring a piece to where it cannot move, so the generator counts that as a
    // spin.
    const auto moves = [&](Cell step) { return fits(grid, moved(from, step)); };
    if (fits(grid, from) && (moves({-1, 0}) || moves({1, 0}) || moves({0, 1}) || moves(one_down))) {
      const Movement movement = any_movement(dice);
      Landings landings;
      Generator{movement}.generate(terrain_of(grid, height_of(grid)), from, landings);
      ASSERT_EQ(reach_of(landings), plain_search(grid, from, movement)) << "round " << round;
      ++round;
    }
  }
}

TEST(Generator, ATripleByTheLastOffsetIsAFullSpin) {
  const Grid grid = grid_from({"##........", //
                               "#.........", //
                               "#.########", //
                               "#..#######", //
                               "#.########"});
  const std::vector<Move> moves = moves_of(grid, Piece::t, Generator{{.spins = Spins::t_only}});
  EXPECT_EQ(std::ranges::count(moves, Move{{Piece::t, Orientation::east, {1, 1}}, Spin::full}), 1);
}

TEST(Route, EveryMoveHasOneThatTheEngineFollowsToTheSameCellsAndSpin) {
  Dice dice{3};
  int spins = 0;
  for (int round = 0; round < test::scaled(120, 12); ++round) {
    const Grid grid = ragged_grid(dice, 16);
    const Piece piece = round % 2 == 0 ? Piece::t : all_pieces[dice.below(7)];
    Rules rules = rules_for(Mode::sprint);
    rules.start_level = round % 3 == 0 ? 20 : 1;
    const Movement movement = movement_at(rules, rules.start_level);
    Game start{rules, {.stack = stack_from(picture_of(grid))}};
    start.deal(piece);
    start.start();
    for (const Move& move : moves_of(grid, piece, Generator{movement})) {
      const auto route = find_route(grid, start.state().falling->placement, move, movement);
      ASSERT_TRUE(route) << "round " << round;
      Game game = start;
      std::vector<Locked> locks;
      for (const Leg& leg : *route) {
        game.apply(leg.action, [&](const Event& event) {
          if (const auto* lock = std::get_if<Locked>(&event.what)) {
            locks.push_back(*lock);
          }
        });
      }
      ASSERT_EQ(locks.size(), 1) << "round " << round;
      EXPECT_EQ(sorted_cells(locks[0].placement), sorted_cells(move.placement));
      EXPECT_EQ(locks[0].spin, move.spin);
      spins += move.spin == Spin::none ? 0 : 1;
    }
  }
  EXPECT_GT(spins, 0);
}

TEST(Route, ThereIsNoneIntoAClosedHole) {
  const Grid grid = grid_from({"#########.", "..########", "..########"});
  EXPECT_FALSE(
      find_route(grid, spawn_point(Piece::o), {{Piece::o, Orientation::north, {0, 0}}}, {}));
}

} // namespace
} // namespace linefall::ai
