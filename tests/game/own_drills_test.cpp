// A player's own drills: saving one from a board, writing them by hand, and importing them.
#include "game/practice/drill_file.hpp"
#include "storage/files.hpp"
#include "support/process.hpp"
#include "support/table.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

class OwnDrills : public testing::Test {
protected:
  /// Why the board was refused, or nothing.
  std::string save(const Rows& rows, const std::string& name) const {
    const auto drill = game::drill_of(stack_of(rows), name, rules_for(Mode::league));
    return (drill ? file.add({*drill}) : drill.problem()).value_or(Problem{}).why;
  }

  TemporaryFolder folder;
  game::DrillFile file{folder.path() / "drills.toml"};
};

TEST_F(OwnDrills, MayHaveTwoPiecesOfAKindThatTouch) {
  EXPECT_EQ(save({"OOOO......", "OOOO......"}, "Side by side"), "");
  EXPECT_EQ(save({"IIII......", "IIII......"}, "Lying"), "");
  EXPECT_EQ(save({"II........", "II........", "II........", "II........"}, "Standing"), "");
  EXPECT_EQ(save({"LLLL......", "LLLL......"}, "Interlocked"), "");
  EXPECT_EQ(file.load().drills.size(), 4);
}

} // namespace
} // namespace linefall::test
