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

TEST_F(OwnDrills, NumberTwoHundredAtMost) {
  std::string text;
  for (int number = 1; number <= 199; ++number) {
    text += "[mine-" + std::to_string(number) + "]\nboard = \"IIII......\"\n";
  }
  ASSERT_FALSE(write_atomically(file.path(), text));
  EXPECT_EQ(save({"IIII......"}, "The last"), "");
  EXPECT_THAT(save({"IIII......"}, "One more"), testing::HasSubstr("as many drills"));
  EXPECT_EQ(file.load().drills.size(), 200);
  EXPECT_FALSE(file.load().problem);
}

TEST_F(OwnDrills, OneThatCannotBeImportedCostsOnlyItself) {
  const auto added = file.add_all("[wrong]\nboard = \"IIII\"\n"
                                  "[taken]\nname = \"TKI\"\nboard = \"IIII......\"\n"
                                  "[left]\nboard = \"IIII......\"\n"
                                  "[right]\nboard = \"......IIII\"\n");
  ASSERT_FALSE(added);
  EXPECT_THAT(added.why(), testing::HasSubstr("line 2"));
  ASSERT_EQ(file.load().drills.size(), 2);
  EXPECT_EQ(file.load().drills[1].name, "right");
  EXPECT_EQ(*file.add_all("[left]\nboard = \"IIII......\"\n[new]\nboard = \"...IIII...\"\n"), 1);
}

TEST_F(OwnDrills, AMultiLineStringKeepsItsCapitalsAndItsBlocks) {
  ASSERT_FALSE(write_atomically(file.path(), R"([spin]
text = """
Spin the T,
as in #1."""
MIRROR = FALSE
board = """
####......
###TTT####
####T#####
""" # The end.
[other]
board = "IIII......"
)"));
  const game::DrillFile::Loaded loaded = file.load();
  EXPECT_FALSE(loaded.problem);
  ASSERT_EQ(loaded.drills.size(), 2);
  EXPECT_EQ(loaded.drills[0].text, "Spin the T, as in #1.");
  EXPECT_EQ(loaded.drills[0].stack.grid(),
            stack_of({"####......", "###...####", "####.#####"}).grid());
  EXPECT_FALSE(file.remove("spin"));
  EXPECT_EQ(*read_file(file.path()), "[other]\nboard = \"IIII......\"\n");
}

} // namespace
} // namespace linefall::test
