// Drills: that each can be done as it is dealt, and a player's own file of them.
#include "game/practice/drill_file.hpp"
#include "practice/solver.hpp"
#include "storage/files.hpp"
#include "support/process.hpp"
#include "support/scale.hpp"
#include "support/source_file.hpp"
#include "support/table.hpp"
#include "trials/trials.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using practice::Attempt;

TEST(Drills, EachCanBeDoneWithRealKeysAsItIsDealt) {
  EXPECT_THAT(
      game::read_drills(*read_file(source_file("client/game/practice/drills.toml"))).mistakes,
      testing::IsEmpty());
  const auto drills = game::built_in_drills();
  EXPECT_GE(std::ranges::count(drills, "Openers", &practice::Drill::group), 12);
  for (const practice::Drill& drill : drills) {
    for (std::uint64_t seed = 0; seed < scaled(20, 2); ++seed) {
      const auto deal = practice::deal(drill, Seed{seed * 10'007});
      EXPECT_TRUE(deal) << drill.name;
      if (!deal) {
        break;
      }
      practice::Board board{deal->position};
      Attempt attempt{drill, board.state().stack.grid()};
      for (const ai::Move& move : deal->solution) {
        ASSERT_TRUE(drill.goal == practice::Drill::Goal::dig ||
                    practice::solve(drill, attempt, board.session().now))
            << drill.name;
        attempt.lock(play_move(board, move));
      }
      EXPECT_EQ(attempt.verdict(), Attempt::Verdict::done) << drill.name;
      EXPECT_EQ(attempt.grid(), board.state().stack.grid()) << drill.name;
    }
  }
}

TEST(Drills, AnOpenerIsDealtOnlyInBagsThatAllowIt) {
  const auto drills = game::built_in_drills();
  const practice::Drill& tki = *std::ranges::find(drills, "TKI", &practice::Drill::name);
  int passed_over = 0;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    passed_over += practice::deal(tki, Seed{seed})->position.source->seed != Seed{seed} ? 1 : 0;
  }
  EXPECT_GT(passed_over, 5);
  EXPECT_LT(passed_over, 45);
}

TEST(Drills, AMistakeNamesItsLineAndCostsOnlyItsDrill) {
  const auto mistake_in = [](const std::string& body) {
    const auto read =
        game::read_drills("[good]\nboard = \"OO......../OO........\"\n[bad]\n" + body);
    EXPECT_EQ(read.drills.size(), 1);
    return std::to_string(read.mistakes.at(0).line) + " " + read.mistakes.at(0).what;
  };
  using testing::ContainsRegex;
  EXPECT_THAT(mistake_in("board = [\"TTT.......\"]"), ContainsRegex("^4 .*3 cells of T"));
  EXPECT_THAT(mistake_in("board = [\"IIII\"]"), ContainsRegex("^4 .*must be 10"));
  EXPECT_THAT(mistake_in("goal = \"dig\"\npieces = 1e9"), ContainsRegex("^5 .*from 0 to 100"));
  EXPECT_THAT(mistake_in("goal = \"all_clear\"\npieces = 4"), ContainsRegex("whole rows"));
  EXPECT_THAT(mistake_in("colour = \"red\""), ContainsRegex("no such key"));
  EXPECT_THAT(mistake_in("name = \"good\"\nboard = \"IIII......\""), ContainsRegex("has its name"));
}

TEST(Drills, APlayersOwnAreAddedAndDeletedAndTheirCommentsStay) {
  const TemporaryFolder folder;
  const game::DrillFile file{folder.path() / "drills.toml"};
  ASSERT_FALSE(
      write_atomically(file.path(), "# Mine\n[drill-2]\nboard = \"IIII......\"\nmirror = true\n"));
  const auto add = [&](const Rows& rows, const std::string& name) {
    const auto drill = game::drill_of(stack_of(rows), name, rules_for(Mode::league));
    return (drill ? file.add({*drill}) : drill.problem()).value_or(Problem{}).why;
  };
  EXPECT_EQ(add({"OO.OO.....", "OO#OO....."}, "Two \"boxes\""), "");
  EXPECT_THAT(add({"IIII......"}, "TKI"), testing::HasSubstr("already"));
  EXPECT_THAT(add({"IIII......", ".........."}, "Floating"),
              testing::HasSubstr("no pieces were found"));
  ASSERT_EQ(file.load().drills.size(), 3);
  EXPECT_EQ(file.load().drills[2].outlines.size(), 2);
  EXPECT_FALSE(file.remove("drill-2, mirrored"));
  ASSERT_EQ(file.load().drills.size(), 1);
  EXPECT_EQ(file.load().drills[0].name, "Two \"boxes\"");
  EXPECT_THAT(*read_file(file.path()), testing::StartsWith("# Mine\n"));
}

} // namespace
} // namespace linefall::test
