#include "ai/placements.hpp"
#include "boards.hpp"
#include "support/source_file.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

namespace linefall::ai {
namespace {

TEST(Placements, EveryCaseBoardHasItsKnownCountForEachPiece) {
  std::ifstream cases{test::source_file("tests/ai/placements.jsonl")};
  int boards = 0;
  for (std::string line; std::getline(cases, line); ++boards) {
    const auto known = nlohmann::json::parse(line);
    const Grid grid = grid_from(known["board"].get<Picture>());
    for (const Piece piece : all_pieces) {
      const auto count = known["counts"].at(std::string{letter_of(piece)}).get<std::size_t>();
      EXPECT_EQ(reachable_placements(grid, piece).size(), count) << letter_of(piece) << line;
      EXPECT_EQ(perft(grid, std::array{piece}), count) << letter_of(piece) << line;
    }
  }
  EXPECT_EQ(boards, 30);
}

TEST(Placements, TheQueueIOLJSHasItsKnownCountAtEachDepth) {
  const std::vector<Piece> queue = pieces_from("IOLJS");
  constexpr std::array<std::uint64_t, 5> known{17, 153, 5266, 188374, 3497187};
  for (std::size_t depth = 1; depth <= known.size(); ++depth) {
    EXPECT_EQ(perft({}, std::span{queue}.first(depth)), known[depth - 1]);
  }
}

TEST(Placements, TheQueueTIONeedsTheLastKickAndAnUpwardY) {
  EXPECT_EQ(perft({}, pieces_from("TIO")), 5578);
}

TEST(Placements, APieceThatCannotSpawnHasNone) {
  EXPECT_TRUE(reachable_placements(grid_from(Picture(21, "....#.....")), Piece::t).empty());
}

} // namespace
} // namespace linefall::ai
