// Which cells of the field are filled, as one bit mask a row. The game and the auto-players share
// these functions.
#pragma once

#include "engine/piece.hpp"

namespace linefall {

inline constexpr int field_width = 10;
inline constexpr int field_height = 40;
inline constexpr int well_height = 20;

/// Bit x is column x.
using Row = std::uint16_t;
inline constexpr Row full_row = (1U << field_width) - 1;

/// Bit y is row y.
using RowSet = std::uint64_t;

constexpr bool contains(RowSet rows, int y) {
  return ((rows >> y) & 1U) != 0;
}

constexpr bool in_field(Cell cell) {
  return cell.x >= 0 && cell.x < field_width && cell.y >= 0 && cell.y < field_height;
}

/// Closes up the gaps that taking `removed` out of a column of rows leaves.
template <typename T> constexpr void collapse(std::array<T, field_height>& rows, RowSet removed) {
  int kept = 0;
  for (int y = 0; y < field_height; ++y) {
    if (!contains(removed, y)) {
      rows[kept++] = rows[y];
    }
  }
  std::fill(rows.begin() + kept, rows.end(), T{});
}

struct Grid {
  std::array<Row, field_height> rows{};

  friend bool operator==(const Grid&, const Grid&) = default;
};

/// Walls, floor and ceiling count as blocked.
constexpr bool blocked(const Grid& grid, Cell cell) {
  return !in_field(cell) || ((grid.rows[cell.y] >> cell.x) & 1U) != 0;
}

constexpr bool fits(const Grid& grid, const Placement& placement) {
  const Cells cells = cells_of(placement);
  return std::none_of(cells.begin(), cells.end(), [&](Cell cell) { return blocked(grid, cell); });
}

/// Where the piece comes to rest when it falls straight down.
Placement dropped(const Grid& grid, Placement placement);

/// Where a new piece appears, before its free first row down.
constexpr Placement spawn_point(Piece piece) {
  return {.piece = piece, .orientation = Orientation::north, .centre = {4, well_height}};
}

/// Where a new piece starts to play; nothing if it overlaps the stack.
std::optional<Placement> spawned(const Grid& grid, Piece piece);

void place(Grid& grid, const Placement& placement);
RowSet full_rows(const Grid& grid);

/// Removes the full rows, and returns how many there were.
int clear_lines(Grid& grid);

/// The number of rows up to and including the highest filled cell.
int height_of(const Grid& grid);

} // namespace linefall
