#include "engine/grid.hpp"

#include <bit>

namespace linefall {

Placement dropped(const Grid& grid, Placement placement) {
  while (fits(grid, moved(placement, one_down))) {
    placement = moved(placement, one_down);
  }
  return placement;
}

std::optional<Placement> spawned(const Grid& grid, Piece piece) {
  const Placement start = spawn_point(piece);
  if (!fits(grid, start)) {
    return std::nullopt;
  }
  const Placement lower = moved(start, one_down);
  return fits(grid, lower) ? lower : start;
}

void place(Grid& grid, const Placement& placement) {
  for (const Cell cell : cells_of(placement)) {
    grid.rows[cell.y] |= static_cast<Row>(1U << cell.x);
  }
}

RowSet full_rows(const Grid& grid) {
  RowSet rows = 0;
  for (int y = 0; y < field_height; ++y) {
    rows |= static_cast<RowSet>(grid.rows[y] == full_row) << y;
  }
  return rows;
}

int clear_lines(Grid& grid) {
  const RowSet rows = full_rows(grid);
  if (rows != 0) {
    collapse(grid.rows, rows);
  }
  return std::popcount(rows);
}

int height_of(const Grid& grid) {
  int height = field_height;
  while (height > 0 && grid.rows[height - 1] == 0) {
    --height;
  }
  return height;
}

} // namespace linefall
