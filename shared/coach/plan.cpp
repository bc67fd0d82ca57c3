#include "coach/plan.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace linefall::coach {

Outline outline_at(const Placement& placement) {
  Outline outline{placement.piece, cells_of(placement)};
  std::ranges::sort(outline.cells);
  return outline;
}

std::vector<PlannedMove> plan_of(const ai::Situation& situation, std::span<const ai::Move> line) {
  ai::Position position = ai::position_of(situation);
  // For each row, where it was at the start. Garbage that enters has solid rows, which no piece
  // meets.
  std::vector<int> first_rows(field_height + 4 * line.size());
  std::iota(first_rows.begin(), first_rows.end(), 0);
  std::vector<PlannedMove> plan;
  for (const ai::Move& move : line) {
    Outline outline = outline_at(move.placement);
    for (Cell& cell : outline.cells) {
      cell.y = first_rows[cell.y];
    }
    Grid filled = position.grid;
    place(filled, move.placement);
    for (int y = field_height - 1; y >= position.solid_rows; --y) {
      if (filled.rows[y] == full_row) {
        first_rows.erase(first_rows.begin() + y);
      }
    }
    const int locks = static_cast<int>(plan.size());
    const ai::Effect effect = ai::play(position, move, ai::lock_after(situation, locks));
    first_rows.insert(first_rows.begin(), effect.entered, 0);
    plan.push_back({outline, effect, position.grid});
  }
  return plan;
}

int holes_in(const Grid& grid) {
  int holes = 0;
  unsigned covered = 0;
  for (int y = height_of(grid) - 1; y >= 0; --y) {
    holes += std::popcount(covered & ~unsigned{grid.rows[y]});
    covered |= grid.rows[y];
  }
  return holes;
}

int sealed_holes_in(const Grid& grid) {
  int sealed = 0;
  unsigned open = full_row;
  for (int y = height_of(grid) - 1; y >= 0; --y) {
    const unsigned empty = full_row & ~unsigned{grid.rows[y]};
    open &= empty;
    for (unsigned before = 0; before != open;) {
      before = std::exchange(open, (open | open << 1U | open >> 1U) & empty);
    }
    sealed += std::popcount(empty & ~open);
  }
  return sealed;
}

} // namespace linefall::coach
