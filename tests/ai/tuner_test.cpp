#include "boards.hpp"
#include "support/process.hpp"
#include "support/scale.hpp"
#include "tuner/recipe_run.hpp"
#include "tuner/training.hpp"
#include "tuner/weights.hpp"

#include <gmock/gmock.h>

#include <fstream>

namespace linefall::tuner {
namespace {

bool same_weights(const ai::Network& a, const ai::Network& b) {
  return a.inputs == b.inputs && a.output == b.output;
}

Example example_of(const ai::Picture& rows, float worth) {
  Example example{.worth = worth};
  example.position.set_grid(ai::grid_from(rows));
  return example;
}

float worth_by(const ai::Network& network, const Example& example) {
  const ai::Appraiser appraise = ai::appraiser_for(ai::best_instructions());
  return static_cast<float>(appraise(network, example.position, example.outlook)) / ai::one_row;
}

TEST(Learner, ItsIntegerNetworkLearnsTheWorthOfExamples) {
  const std::array examples{example_of({"####..####"}, 2),
                            example_of({"##.#######", "#.########"}, -3)};
  Learner learner{ai::Dice{1}};
  for (int step = 0; step < test::scaled(1000, 300); ++step) {
    for (const Example& example : examples) {
      learner.study(example);
    }
    learner.step(0.05F);
  }
  const auto network = std::make_unique<ai::Network>();
  learner.write_to(*network);
  for (const Example& example : examples) {
    EXPECT_NEAR(worth_by(*network, example), example.worth, 0.5);
  }
}

TEST(Learner, StartsFromExactlyTheWeightsThatItIsGiven) {
  const auto network = std::make_unique<ai::Network>();
  Learner{ai::network_of(ai::Weights::versus)}.write_to(*network);
  EXPECT_TRUE(same_weights(*network, ai::network_of(ai::Weights::versus)));
}

TEST(Learner, AMirrorSwapsSidesAndHandedPieces) {
  Example example = example_of({"##.....###", "#.########"}, 1);
  example.position.reserve = Piece::s;
  example.outlook = {.next = Piece::l, .after_next = Piece::t};
  const Example image = mirrored(example);
  const Example expected = example_of({"###.....##", "########.#"}, 1);
  EXPECT_EQ(image.position.grid, expected.position.grid);
  EXPECT_EQ(image.position.columns, expected.position.columns);
  EXPECT_EQ(image.position.reserve, Piece::z);
  EXPECT_EQ(image.outlook.next, Piece::j);
  EXPECT_EQ(image.outlook.after_next, Piece::t);
}

TEST(Training, TheSameCourseGivesTheSameWeightsAndAnotherSeedOthers) {
  const auto trained = [](std::uint64_t seed) {
    auto network = std::make_unique<ai::Network>();
    Learner learner{ai::network_of(ai::Weights::versus)};
    std::int64_t pieces = 0;
    train(learner, *network,
          {.pieces = 1000, .sight = 1, .first_rate = 1, .last_rate = 1, .seed = seed},
          [&](const Progress& progress) { pieces = progress.pieces; });
    EXPECT_GE(pieces, 1000);
    return network;
  };
  const auto first = trained(1);
  EXPECT_TRUE(same_weights(*first, *trained(1)));
  EXPECT_FALSE(same_weights(*first, *trained(2)));
}

TEST(Recipe, MakesEveryCheckedInFile) {
  std::set<ai::Weights> made;
  for (const Lesson& lesson : standard_recipe()) {
    made.insert(lesson.weights);
  }
  EXPECT_EQ(made.size(), ai::weights_names.size());
}

TEST(Recipe, ResumesAndGivesTheSameFilesOnAnyNumberOfThreads) {
  const Course course{.pieces = 500, .sight = 1};
  const Recipe recipe{{ai::Weights::versus, std::nullopt, course},
                      {ai::Weights::league, 0, course},
                      {ai::Weights::spins, 0, course}};
  const test::TemporaryFolder whole;
  const test::TemporaryFolder resumed;
  const auto lessons_run = [](const Recipe& part, const test::TemporaryFolder& folder,
                              int threads) {
    int lessons = 0;
    EXPECT_FALSE(
        run_recipe(part, {folder.path() / "work", folder.path(), threads,
                          [&](const std::string&, const Progress&, double) { ++lessons; }}));
    return lessons;
  };
  EXPECT_EQ(lessons_run(recipe, whole, 2), 3);
  EXPECT_EQ(lessons_run({recipe[0]}, resumed, 1), 1);
  EXPECT_EQ(lessons_run(recipe, resumed, 1), 2);
  for (const char* file : {"versus.bin", "league.bin", "spins.bin"}) {
    EXPECT_TRUE(
        same_weights(**read_weights(whole.path() / file), **read_weights(resumed.path() / file)));
  }
}

TEST(Sparring, TheCheckedInWeightsBeatUntrainedOnes) {
  const auto untrained = std::make_unique<ai::Network>();
  Learner{ai::Dice{1}}.write_to(*untrained);
  const ai::Effort effort{.budget = {300}};
  Tally tally;
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    duel(rules_for(Mode::versus),
         {Brain{.network = &ai::network_of(ai::Weights::versus), .effort = effort},
          Brain{.network = untrained.get(), .effort = effort}},
         seed, tally);
  }
  EXPECT_EQ(tally.wins, (std::array{3, 0}));
}

TEST(Weights, ComeBackFromAFileNamedWithoutAFolder) {
  const test::TemporaryFolder folder;
  const std::filesystem::path before = std::filesystem::current_path();
  std::filesystem::current_path(folder.path());
  const auto problem = write_weights("new.bin", ai::network_of(ai::Weights::score));
  std::filesystem::current_path(before);
  ASSERT_FALSE(problem) << problem->why;
  EXPECT_TRUE(
      same_weights(**read_weights(folder.path() / "new.bin"), ai::network_of(ai::Weights::score)));
}

TEST(Weights, AFileOfAnotherSizeIsRefused) {
  const test::TemporaryFolder folder;
  std::ofstream{folder.path() / "short.bin"} << "abc";
  EXPECT_THAT(read_weights(folder.path() / "short.bin").why(), testing::HasSubstr("has 3 bytes"));
}

} // namespace
} // namespace linefall::tuner
