#include "ai/classic.hpp"

#include "engine/kicks.hpp"

#include <bit>
#include <cstdlib>
#include <limits>

namespace linefall::ai {
namespace {

std::optional<Placement> turned_in_place(const Grid& grid, std::optional<Placement> from,
                                         Turn turn) {
  const auto result = from ? try_turn(grid, *from, turn, Kicks::standard) : std::nullopt;
  return result && !result->kicked ? std::optional{result->placement} : std::nullopt;
}

} // namespace

Features features_of(const Grid& grid) {
  Features features{.lines = std::popcount(full_rows(grid))};
  std::array<int, field_width> heights{};
  unsigned covered = 0;
  for (int y = height_of(grid) - 1; y >= 0; --y) {
    const unsigned row = grid.rows[y];
    features.holes += std::popcount(covered & ~row);
    for (unsigned tops = row & ~covered; tops != 0; tops &= tops - 1) {
      heights[std::countr_zero(tops)] = y + 1;
    }
    covered |= row;
  }
  for (int x = 0; x < field_width; ++x) {
    features.summed_height += heights[x];
    features.bumpiness += x > 0 ? std::abs(heights[x] - heights[x - 1]) : 0;
  }
  return features;
}

Placement classic_choice(const Grid& grid, const Placement& piece, std::uint32_t whim) {
  FixedVector<Placement, all_orientations.size() * field_width> best;
  int best_score = std::numeric_limits<int>::min();
  const auto try_columns = [&](Placement at, Cell step) {
    for (; fits(grid, at); at = moved(at, step)) {
      Grid after = grid;
      place(after, dropped(grid, at));
      const int score = classic_score(features_of(after));
      if (score > best_score) {
        best = {};
        best_score = score;
      }
      if (score == best_score) {
        best.push_back(at);
      }
    }
  };
  constexpr Cell left{-1, 0};
  constexpr Cell right{1, 0};
  const auto once = turned_in_place(grid, piece, Turn::clockwise);
  for (const auto& start :
       {std::optional{piece}, once, turned_in_place(grid, piece, Turn::anticlockwise),
        turned_in_place(grid, once, Turn::clockwise)}) {
    if (start) {
      try_columns(*start, left);
      try_columns(moved(*start, right), right);
    }
  }
  return best[whim % best.size()];
}

} // namespace linefall::ai
