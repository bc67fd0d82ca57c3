// The locked blocks of a board: a grid that also remembers what filled each cell.
#pragma once

#include "engine/grid.hpp"

namespace linefall {

/// The first seven are in the order of Piece.
enum class Tile : std::uint8_t { i, o, t, s, z, j, l, garbage, empty };

constexpr Tile tile_of(Piece piece) {
  return static_cast<Tile>(piece);
}

class Stack {
public:
  const Grid& grid() const { return grid_; }
  Tile at(Cell cell) const;
  bool has_garbage(int y) const;

  void set(Cell cell, Tile tile);
  void place(const Placement& placement);
  void remove(RowSet rows);

  /// Pushes a garbage row in from below. What was in the top row is lost.
  void raise(int hole);

  /// A row's tiles as one number, for comparing and hashing.
  std::uint64_t row_code(int y) const;

  friend bool operator==(const Stack&, const Stack&) = default;

private:
  Grid grid_;
  std::array<std::uint32_t, field_height> tiles_{}; // Three bits a cell; zero where it is empty.
};

} // namespace linefall
