#include "support/table.hpp"

#include <gmock/gmock.h>

namespace linefall::test {
namespace {

using enum Orientation;
using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::UnorderedElementsAreArray;

std::vector<Cell> kicks_of(Piece piece, Orientation from, Orientation to) {
  const auto turn = static_cast<Turn>((index_of(to) + 4 - index_of(from)) % 4);
  const Offsets& offsets = turn_offsets(piece, from, turn, Kicks::standard);
  std::vector<Cell> kicks;
  for (std::size_t index = 1; index < offsets.size(); ++index) {
    kicks.push_back(offsets[index] - offsets[0]);
  }
  return kicks;
}

struct KickRow {
  std::vector<std::pair<Orientation, Orientation>> turns;
  std::vector<Cell> offsets;
};

void expect_kicks(Piece piece, const std::vector<KickRow>& table) {
  for (const KickRow& row : table) {
    for (const auto& turn : row.turns) {
      EXPECT_THAT(kicks_of(piece, turn.first, turn.second), ElementsAreArray(row.offsets))
          << letter_of(piece) << " from " << index_of(turn.first) << " to "
          << index_of(turn.second);
    }
  }
}

TEST(Turning, FivePiecesShareOneTableOfKicks) {
  for (const Piece piece : {Piece::j, Piece::l, Piece::s, Piece::t, Piece::z}) {
    expect_kicks(piece, {{{{north, east}, {south, east}}, {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
                         {{{east, north}, {east, south}}, {{1, 0}, {1, -1}, {0, 2}, {1, 2}}},
                         {{{south, west}, {north, west}}, {{1, 0}, {1, 1}, {0, -2}, {1, -2}}},
                         {{{west, south}, {west, north}}, {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
                         {{{north, south}}, {{0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}},
                         {{{south, north}}, {{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}},
                         {{{east, west}}, {{1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}},
                         {{{west, east}}, {{-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}}});
  }
}

TEST(Turning, IHasItsOwnKicksAndOnlyOneForAHalfTurn) {
  expect_kicks(Piece::i, {{{{north, east}, {west, south}}, {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
                          {{{east, north}, {south, west}}, {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
                          {{{east, south}, {north, west}}, {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
                          {{{south, east}, {west, north}}, {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
                          {{{north, south}}, {{0, 1}}},
                          {{{west, east}}, {{-1, 0}}}});
}

TEST(Turning, ITurnsInsideItsBox) {
  Table table{{.queue = "I"}};
  std::array<Cell, 4> centres{};
  for (Cell& centre : centres) {
    centre = table.press("rotateCW").piece().centre;
  }
  EXPECT_THAT(centres, ElementsAre(Cell{5, 19}, Cell{5, 18}, Cell{4, 18}, Cell{4, 19}));
}

TEST(Turning, OKeepsItsCellsAndAlwaysSucceeds) {
  Table table{{.board = {"###..####.", "###..####."}, .start = {{Piece::o, north, {3, 0}}}}};
  const Cells cells = cells_of(table.piece());
  for (const char* turn : {"rotateCW", "rotate180", "rotateCW", "rotateCCW", "rotateCCW"}) {
    EXPECT_THAT(cells_of(table.press(turn).piece()), UnorderedElementsAreArray(cells));
  }
  EXPECT_EQ(table.all<Turned>().size(), 5);
}

TEST(Turning, ATurnWithNoRoomDoesNothing) {
  const Placement start{Piece::i, east, {0, 2}};
  Table table{{.board = Rows(8, ".#########"), .start = start}};
  EXPECT_EQ(table.press("rotateCW rotateCCW").piece(), start);
  EXPECT_TRUE(table.all<Turned>().empty());
}

TEST(Turning, SimpleModeKicksOnlySidewaysAndHasNoHalfTurn) {
  const Rules simple = rules_for(Mode::simple);
  Table at_wall{{.rules = simple, .start = {{Piece::t, east, {0, 5}}}}};
  EXPECT_EQ(at_wall.press("rotate180").piece().orientation, east);
  EXPECT_EQ(at_wall.press("rotateCCW").piece(), (Placement{Piece::t, north, {1, 5}}));

  Table upright{{.rules = simple, .start = {{Piece::i, east, {0, 5}}}}};
  EXPECT_EQ(upright.press("rotateCCW").piece(), (Placement{Piece::i, north, {1, 5}}));

  Table on_floor{{.rules = simple, .start = {{Piece::t, north, {4, 0}}}}};
  EXPECT_EQ(on_floor.press("rotateCW").piece().orientation, north);
}

} // namespace
} // namespace linefall::test
