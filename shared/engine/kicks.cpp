#include "engine/kicks.hpp"

#include <span>

namespace linefall {
namespace {

using QuarterKicks = std::array<Cell, 4>;
using HalfKicks = std::array<Cell, 5>;

// Clockwise turns, by the orientation that they start from. An anticlockwise turn tries the
// opposites of the clockwise turn that it undoes.
constexpr std::array<QuarterKicks, 4> common_kicks{{
    {{{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
    {{{1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {{{1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {{{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
}};
constexpr std::array<QuarterKicks, 4> i_kicks{{
    {{{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
    {{{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {{{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {{{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
}};
// By the orientation that they start from: clockwise turns, and then anticlockwise ones.
constexpr std::array<std::array<QuarterKicks, 4>, 2> symmetric_i_kicks{{
    {{
        {{{1, 0}, {-2, 0}, {-2, -1}, {1, 2}}},
        {{{-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
        {{{2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
        {{{1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
    }},
    {{
        {{{-1, 0}, {2, 0}, {2, -1}, {-1, 2}}},
        {{{-1, 0}, {2, 0}, {-1, -2}, {2, 1}}},
        {{{-2, 0}, {1, 0}, {-2, 1}, {1, -2}}},
        {{{1, 0}, {-2, 0}, {1, 2}, {-2, -1}}},
    }},
}};
constexpr std::array<HalfKicks, 4> half_kicks{{
    {{{0, 1}, {1, 1}, {-1, 1}, {1, 0}, {-1, 0}}},
    {{{1, 0}, {1, 2}, {1, 1}, {0, 2}, {0, 1}}},
    {{{0, -1}, {-1, -1}, {1, -1}, {-1, 0}, {1, 0}}},
    {{{-1, 0}, {-1, 2}, {-1, 1}, {0, 2}, {0, 1}}},
}};
constexpr QuarterKicks sideways_kicks{{{-1, 0}, {1, 0}, {-2, 0}, {2, 0}}};

/// I and O turn around a corner between cells, so their centre cell wanders inside their box.
constexpr Cell centre_in_box(Piece piece, Orientation orientation) {
  constexpr std::array<Cell, 4> i_centres{{{0, 0}, {1, 0}, {1, -1}, {0, -1}}};
  constexpr std::array<Cell, 4> o_centres{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
  if (piece == Piece::i) {
    return i_centres[index_of(orientation)];
  }
  return piece == Piece::o ? o_centres[index_of(orientation)] : Cell{};
}

constexpr Offsets list_offsets(Piece piece, Orientation from, Turn turn, Kicks kicks) {
  const Orientation to = turned(from, turn);
  const Cell in_place = centre_in_box(piece, to) - centre_in_box(piece, from);
  Offsets offsets;
  offsets.push_back(in_place);
  const auto add = [&](std::span<const Cell> cells, int sign) {
    for (const Cell cell : cells) {
      offsets.push_back(in_place + Cell{sign * cell.x, sign * cell.y});
    }
  };
  const auto& quarter = piece == Piece::i ? i_kicks : common_kicks;
  if (piece == Piece::o) {
    return offsets;
  }
  if (kicks == Kicks::sideways) {
    add(sideways_kicks, 1);
  } else if (turn == Turn::half) {
    const std::span<const Cell> cells = half_kicks[index_of(from)];
    add(piece == Piece::i ? cells.first(1) : cells, 1);
  } else if (kicks == Kicks::symmetric && piece == Piece::i) {
    add(symmetric_i_kicks[turn == Turn::clockwise ? 0 : 1][index_of(from)], 1);
  } else if (turn == Turn::clockwise) {
    add(quarter[index_of(from)], 1);
  } else {
    add(quarter[index_of(to)], -1);
  }
  return offsets;
}

constexpr std::array all_turns{Turn::clockwise, Turn::half, Turn::anticlockwise};
constexpr std::array all_kicks{Kicks::standard, Kicks::sideways, Kicks::symmetric};

constexpr std::size_t slot_of(Piece piece, Orientation from, Turn turn, Kicks kicks) {
  const std::size_t kind = index_of(kicks) * all_pieces.size() + index_of(piece);
  return (kind * all_orientations.size() + index_of(from)) * all_turns.size() + index_of(turn) - 1;
}

constexpr auto offset_table = [] {
  std::array<Offsets,
             all_kicks.size() * all_pieces.size() * all_orientations.size() * all_turns.size()>
      table{};
  for (const Kicks kicks : all_kicks) {
    for (const Piece piece : all_pieces) {
      for (const Orientation from : all_orientations) {
        for (const Turn turn : all_turns) {
          table[slot_of(piece, from, turn, kicks)] = list_offsets(piece, from, turn, kicks);
        }
      }
    }
  }
  return table;
}();

} // namespace

const Offsets& turn_offsets(Piece piece, Orientation from, Turn turn, Kicks kicks) {
  return offset_table[slot_of(piece, from, turn, kicks)];
}

std::optional<TurnResult> try_turn(const Grid& grid, const Placement& from, Turn turn,
                                   Kicks kicks) {
  const Offsets& offsets = turn_offsets(from.piece, from.orientation, turn, kicks);
  for (std::size_t index = 0; index < offsets.size(); ++index) {
    const Placement to{from.piece, turned(from.orientation, turn), from.centre + offsets[index]};
    if (fits(grid, to)) {
      return TurnResult{.placement = to,
                        .kicked = index > 0,
                        .used_last_offset = index > 0 && index + 1 == offsets.size()};
    }
  }
  return std::nullopt;
}

} // namespace linefall
