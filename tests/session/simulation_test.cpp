// The seeded network simulation. `linefall-simulate SEED` replays a seed that fails here.
#include "simulation/simulation.hpp"
#include "support/scale.hpp"

#include <gtest/gtest.h>

namespace linefall::test {
namespace {

constexpr int seeds_in_a_batch = scaled(100, 3);

class Simulated : public testing::TestWithParam<int> {};

TEST_P(Simulated, RoomsHaveOneResultARoundAgreeWithEveryClientAndLoseNoGarbageOrWins) {
  for (int index = 1; index <= seeds_in_a_batch; ++index) {
    const int seed = GetParam() * seeds_in_a_batch + index;
    EXPECT_EQ(simulate_room(seed).failure, "") << "seed " << seed;
  }
}

INSTANTIATE_TEST_SUITE_P(Batches, Simulated, testing::Range(0, 4));

TEST(Simulation, TournamentsEndWithEveryRoundCountedOnceAndEveryoneToldTheirPlace) {
  for (int seed = 100; seed <= 100 * scaled(8, 1); seed += 100) {
    EXPECT_EQ(simulate_tournament(seed).failure, "") << "seed " << seed;
  }
}

TEST(Simulation, ASeedPlaysTheSameWayAgain) {
  const SimulationReport report = simulate_room(5);
  EXPECT_EQ(simulate_room(5).counts, report.counts);
  EXPECT_NE(simulate_room(6).counts, report.counts);
}

} // namespace
} // namespace linefall::test
