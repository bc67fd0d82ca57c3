#include "engine/grid.hpp"

#include <bit>
#include <limits>

namespace linefall {

Placement dropped(const Grid& grid, Placement placement) {
  int distance = std::numeric_limits<int>::max();
  for (const Cell cell : cells_of(placement)) {
    int free = 0;
    while (free < distance && !blocked(grid, {cell.x, cell.y - free - 1})) {
      ++free;
    }
    distance = free;
  }
  return moved(placement, {0, -distance});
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
