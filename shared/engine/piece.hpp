// The seven pieces, their orientations, and the cells that a placed piece covers.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace linefall {

enum class Piece : std::uint8_t { i, o, t, s, z, j, l };
enum class Orientation : std::uint8_t { north, east, south, west };
inline constexpr std::array<std::string_view, 4> orientation_names{"north", "east", "south",
                                                                   "west"};

/// The value is the number of clockwise quarter turns.
enum class Turn : std::uint8_t { clockwise = 1, half = 2, anticlockwise = 3 };

inline constexpr std::array all_pieces{Piece::i, Piece::o, Piece::t, Piece::s,
                                       Piece::z, Piece::j, Piece::l};
inline constexpr std::array all_orientations{Orientation::north, Orientation::east,
                                             Orientation::south, Orientation::west};
inline constexpr std::string_view piece_letters = "IOTSZJL";

/// An enumerator's position, for indexing tables.
template <typename Enum> constexpr std::size_t index_of(Enum value) {
  return static_cast<std::size_t>(value);
}

/// `names` has one for each of the enum's values, in their order.
template <typename Enum>
std::optional<Enum> enum_named(std::span<const std::string_view> names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt
                              : std::optional{static_cast<Enum>(found - names.begin())};
}

/// A position or an offset: x runs right and y runs up.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
};

using Cells = std::array<Cell, 4>;

inline constexpr Cell one_down{0, -1};

/// A piece somewhere on the field.
struct Placement {
  Piece piece = Piece::i;
  Orientation orientation = Orientation::north;
  Cell centre;

  friend constexpr bool operator==(const Placement&, const Placement&) = default;
};

constexpr char letter_of(Piece piece) {
  return piece_letters[index_of(piece)];
}

constexpr std::optional<Piece> piece_from_letter(char letter) {
  const std::size_t index = piece_letters.find(letter);
  return index == std::string_view::npos ? std::nullopt : std::optional{all_pieces[index]};
}

/// The piece that this one looks like in a mirror.
constexpr Piece mirrored(Piece piece) {
  return std::array{
      Piece::i, Piece::o, Piece::t, Piece::z, Piece::s, Piece::l, Piece::j}[index_of(piece)];
}

constexpr Orientation turned(Orientation from, Turn turn) {
  return all_orientations[(index_of(from) + index_of(turn)) % all_orientations.size()];
}

constexpr Cell turned_clockwise(Cell cell) {
  return {cell.y, -cell.x};
}

/// Each piece's cells around its centre, by piece and then by orientation.
inline constexpr auto piece_shapes = [] {
  constexpr std::array<Cells, all_pieces.size()> north{{
      {{{0, 0}, {-1, 0}, {1, 0}, {2, 0}}},
      {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
      {{{0, 0}, {-1, 0}, {1, 0}, {0, 1}}},
      {{{0, 0}, {-1, 0}, {0, 1}, {1, 1}}},
      {{{0, 0}, {1, 0}, {0, 1}, {-1, 1}}},
      {{{0, 0}, {-1, 0}, {1, 0}, {-1, 1}}},
      {{{0, 0}, {-1, 0}, {1, 0}, {1, 1}}},
  }};
  std::array<std::array<Cells, all_orientations.size()>, all_pieces.size()> shapes{};
  for (std::size_t piece = 0; piece < shapes.size(); ++piece) {
    Cells cells = north[piece];
    for (Cells& shape : shapes[piece]) {
      shape = cells;
      for (Cell& cell : cells) {
        cell = turned_clockwise(cell);
      }
    }
  }
  return shapes;
}();

constexpr const Cells& shape_of(Piece piece, Orientation orientation) {
  return piece_shapes[index_of(piece)][index_of(orientation)];
}

constexpr Cells cells_of(const Placement& placement) {
  Cells cells = shape_of(placement.piece, placement.orientation);
  for (Cell& cell : cells) {
    cell = cell + placement.centre;
  }
  return cells;
}

constexpr Placement moved(Placement placement, Cell offset) {
  placement.centre = placement.centre + offset;
  return placement;
}

constexpr int lowest_row_of(const Placement& placement) {
  const Cells cells = cells_of(placement);
  return std::min({cells[0].y, cells[1].y, cells[2].y, cells[3].y});
}

} // namespace linefall
