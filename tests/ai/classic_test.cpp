#include "ai/classic.hpp"
#include "boards.hpp"

#include <set>

namespace linefall::ai {
namespace {

Picture after_classic(const Picture& rows, Piece piece, std::uint32_t whim = 0) {
  Grid grid = grid_from(rows);
  place(grid, dropped(grid, classic_choice(grid, spawned(grid, piece).value(), whim)));
  return picture_of(grid);
}

TEST(Classic, MeasuresHeightLinesHolesAndBumpiness) {
  const Grid grid = grid_from({".#........", //
                               ".#..#.....", //
                               "##########", //
                               "#.##.#####"});
  EXPECT_EQ(features_of(grid),
            (Features{.summed_height = 23, .lines = 1, .holes = 2, .bumpiness = 6}));
}

TEST(Classic, WeighsEachFeatureInThousandths) {
  EXPECT_EQ(classic_score({.summed_height = 1}), -510);
  EXPECT_EQ(classic_score({.lines = 1}), 761);
  EXPECT_EQ(classic_score({.holes = 1}), -357);
  EXPECT_EQ(classic_score({.bumpiness = 1}), -184);
}

TEST(Classic, DropsAnIDownTheWell) {
  EXPECT_EQ(after_classic(Picture(4, "#########."), Piece::i), Picture(4, "##########"));
}

TEST(Classic, TurnsTwiceToFillANotch) {
  EXPECT_EQ(after_classic({"#...######", //
                           "##.#######"},
                          Piece::t),
            Picture(2, "##########"));
}

TEST(Classic, DoesNotSpinUnderAnOverhang) {
  const Picture after = after_classic({"##........", //
                                       "#...######", //
                                       "##.#######"},
                                      Piece::t);
  EXPECT_NE(after.at(after.size() - 2), "##########");
}

TEST(Classic, ItsWhimChoosesBetweenEqualPlaces) {
  std::set<std::string> floors;
  for (std::uint32_t whim = 0; whim < 8; ++whim) {
    floors.insert(after_classic({}, Piece::o, whim).back());
  }
  EXPECT_EQ(floors, (std::set<std::string>{"##........", "........##"}));
}

TEST(Classic, PlaysAThousandPiecesWithNoHoldKickOrSoftDrop) {
  DrivenGame play{Driver::instant(Player::classic), rules_for(Mode::versus)};
  play.run_pieces(1000);
  EXPECT_FALSE(play.game.over());
  EXPECT_EQ(play.kicks, 0);
  std::set<Action> used;
  for (const Press& press : play.presses) {
    used.insert(press.action);
  }
  EXPECT_EQ(used, (std::set{Action::left, Action::right, Action::stop_das, Action::rotate_cw,
                            Action::rotate_ccw, Action::hard_drop}));
  // These pin its play: any change to a choice changes them.
  EXPECT_EQ(play.stats().lines, 397);
  EXPECT_EQ(play.stats().score, 82534);
}

} // namespace
} // namespace linefall::ai
