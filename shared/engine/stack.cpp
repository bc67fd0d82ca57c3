#include "engine/stack.hpp"

#include <cassert>

namespace linefall {
namespace {

constexpr int tile_bits = 3;
constexpr std::uint32_t tile_mask = (1U << tile_bits) - 1;

} // namespace

Tile Stack::at(Cell cell) const {
  assert(in_field(cell));
  if (!blocked(grid_, cell)) {
    return Tile::empty;
  }
  return static_cast<Tile>((tiles_[cell.y] >> (cell.x * tile_bits)) & tile_mask);
}

bool Stack::has_garbage(int y) const {
  for (int x = 0; x < field_width; ++x) {
    if (at({x, y}) == Tile::garbage) {
      return true;
    }
  }
  return false;
}

void Stack::set(Cell cell, Tile tile) {
  assert(in_field(cell));
  const auto bit = static_cast<Row>(1U << cell.x);
  grid_.rows[cell.y] &= static_cast<Row>(~bit);
  tiles_[cell.y] &= ~(tile_mask << (cell.x * tile_bits));
  if (tile != Tile::empty) {
    grid_.rows[cell.y] |= bit;
    tiles_[cell.y] |= static_cast<std::uint32_t>(tile) << (cell.x * tile_bits);
  }
}

void Stack::place(const Placement& placement) {
  for (const Cell cell : cells_of(placement)) {
    set(cell, tile_of(placement.piece));
  }
}

void Stack::remove(RowSet rows) {
  collapse(grid_.rows, rows);
  collapse(tiles_, rows);
}

void Stack::raise(int hole) {
  std::shift_right(grid_.rows.begin(), grid_.rows.end(), 1);
  std::shift_right(tiles_.begin(), tiles_.end(), 1);
  for (int x = 0; x < field_width; ++x) {
    set({x, 0}, x == hole ? Tile::empty : Tile::garbage);
  }
}

std::uint64_t Stack::row_code(int y) const {
  return (static_cast<std::uint64_t>(tiles_[y]) << field_width) | grid_.rows[y];
}

} // namespace linefall
