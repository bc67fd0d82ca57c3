// The move generator's oracle: one key press at a time, with the engine's own functions. And stacks
// that are awkward enough to tell the two apart.
#pragma once

#include "ai/dice.hpp"
#include "ai/moves/generator.hpp"

#include <map>
#include <set>
#include <vector>

namespace linefall::ai {

/// The best spin with which each set of four cells can be reached.
using Reach = std::map<Cells, Spin>;

inline Cells sorted_cells(const Placement& placement) {
  Cells cells = cells_of(placement);
  std::ranges::sort(cells);
  return cells;
}

inline Reach plain_search(const Grid& grid, const Placement& start, const Movement& movement) {
  Reach reach;
  std::set<std::pair<Orientation, Cell>> seen;
  std::vector<Placement> open;
  const auto arrive = [&](Placement at, LastMove last_move) {
    if (movement.instant_gravity && dropped(grid, at) != at) {
      at = dropped(grid, at);
      last_move = LastMove::other;
    }
    if (!fits(grid, moved(at, one_down))) {
      Spin& best = reach[sorted_cells(at)];
      best = std::max(best, spin_of(grid, at, last_move, movement.spins));
    }
    if (seen.emplace(at.orientation, at.centre).second) {
      open.push_back(at);
    }
  };
  arrive(start, LastMove::other);
  while (!open.empty()) {
    const Placement at = open.back();
    open.pop_back();
    for (const Cell step : {Cell{-1, 0}, Cell{1, 0}, one_down}) {
      if (fits(grid, moved(at, step))) {
        arrive(moved(at, step), LastMove::other);
      }
    }
    for (const Turn turn : {Turn::clockwise, Turn::anticlockwise, Turn::half}) {
      const auto result = try_turn(grid, at, turn, movement.kicks);
      if (result && (turn != Turn::half || movement.half_turn)) {
        const bool last = result->used_last_offset && turn != Turn::half;
        arrive(result->placement, last ? LastMove::last_offset_turn : LastMove::turn);
      }
    }
  }
  return reach;
}

/// Up to `highest` rows of scattered blocks, none of them full.
inline Grid ragged_grid(Dice& dice, int highest) {
  Grid grid;
  const int height = dice.below(highest + 1);
  const int percent = 15 + dice.below(55);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < field_width; ++x) {
      grid.rows[y] |= dice.below(100) < percent ? 1U << x : 0;
    }
    grid.rows[y] &= ~(1U << dice.below(field_width));
  }
  return grid;
}

} // namespace linefall::ai
