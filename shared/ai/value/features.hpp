// A position described to the network as a few dozen facts, each one value out of a family.
#pragma once

#include "ai/value/outlook.hpp"
#include "ai/value/position.hpp"

namespace linefall::ai::features {

/// A run of the network's inputs, indexed by a few small numbers. Larger ones count as the last.
template <int... Sizes> struct Family {
  int first = 0;

  constexpr int end() const { return first + (Sizes * ...); }

  template <typename... Numbers> LINEFALL_KERNEL int operator()(Numbers... numbers) const {
    int index = 0;
    ((index = index * Sizes + std::min(static_cast<int>(numbers), Sizes - 1)), ...);
    return first + index;
  }
};

inline constexpr int steepest = 4;
inline constexpr int slopes = 2 * steepest + 1;
inline constexpr int pieces_or_none = all_pieces.size() + 1;

/// What is round a column's highest hole. A slot's kind goes on with the lines that a T would
/// clear.
enum Hollow : std::uint8_t {
  closed,
  open_at_side,
  flat_slot,
  upright_slot = flat_slot + 3,
  roofed_upright_slot = upright_slot + 4,
  hollow_kinds = roofed_upright_slot + 4,
};

inline constexpr Family<field_width, 24> column_height{};
inline constexpr Family<field_width - 2, slopes, slopes> surface{column_height.end()};
inline constexpr Family<field_width, 8> hole_cover{surface.end()};
inline constexpr Family<hollow_kinds, 5, 2> hole_shape{hole_cover.end()}; // Kind, cover, depth.
inline constexpr Family<21, 3, 7> row_shape{hole_shape.end()}; // Gaps, covered ones, footing.
inline constexpr Family<32> cells_to_uncover{row_shape.end()};
inline constexpr Family<7, 28> low_stack{cells_to_uncover.end()}; // Height, pairs of empty cells.
inline constexpr Family<28> danger{low_stack.end()};
inline constexpr Family<20> pending{danger.end()};
inline constexpr Family<12> solid_rows{pending.end()};
inline constexpr Family<2, 13> streak{solid_rows.end()}; // Back-to-back, combo.
inline constexpr Family<pieces_or_none, pieces_or_none> in_hand{streak.end()};
inline constexpr Family<pieces_or_none> after_next{in_hand.end()};
inline constexpr Family<Outlook::longest_wait + 1> t_wait{after_next.end()};
inline constexpr Family<Outlook::longest_wait + 1> i_wait{t_wait.end()};
inline constexpr Family<3, Outlook::most_known + 1> sight{i_wait.end()}; // Threat, pieces known.
inline constexpr Family<16> surge{sight.end()}; // The run of back-to-backs, if there is one.
inline constexpr int count = surge.end();

using Heights = std::array<int, field_width>;

/// By row: its number of empty cells, and a number for them and the runs that they form.
struct Gaps {
  std::uint8_t cells = 0;
  std::uint8_t shape = 0;
};

inline constexpr auto gaps_by_row = [] {
  std::array<Gaps, full_row + 1> table{};
  for (unsigned row = 0; row < full_row; ++row) {
    const unsigned gaps = ~row & full_row;
    const int cells = std::popcount(gaps);
    const int runs = std::popcount(gaps & ~(gaps << 1U));
    table[row] = {static_cast<std::uint8_t>(cells),
                  static_cast<std::uint8_t>(3 * (std::min(cells, 7) - 1) + std::min(runs, 3) - 1)};
  }
  return table;
}();

/// The rows y - 1 to y + 2 of a column, from the lowest bit. Walls and floor are filled.
LINEFALL_KERNEL unsigned window(const Position& position, int x, int y) {
  return x < 0 || x >= field_width ? 0b1111 : ((position.columns[x] * 2 + 1) >> y) & 0b1111U;
}

LINEFALL_KERNEL int filled_by(const Position& position, int y, int cells) {
  return gaps_by_row[position.grid.rows[y]].cells == cells ? 1 : 0;
}

/// The hollow that the hole (x, y) makes with the column at one side of it.
LINEFALL_KERNEL int hollow_at(const Position& position, const Heights& heights, Cell hole,
                              int side) {
  const int centre = hole.x + side;
  const int y = hole.y;
  const unsigned beside = window(position, centre, y);
  if ((beside & 0b0010U) != 0) {
    return closed;
  }
  const bool open = heights[centre] <= y;
  if ((beside & 0b0111U) != 0 || (window(position, hole.x, y) & 1U) == 0) {
    return open ? open_at_side : closed;
  }
  const unsigned far = window(position, centre + side, y);
  if (far == 0b0001 && open) {
    return flat_slot + filled_by(position, y, 3) + filled_by(position, y - 1, 1);
  }
  if ((far & 0b0101U) != 0 && (beside & 0b1000U) == 0 && heights[hole.x] <= y + 2) {
    return (open ? upright_slot : roofed_upright_slot) + filled_by(position, y - 1, 1) +
           filled_by(position, y, 2) + filled_by(position, std::min(y + 1, field_height - 1), 1);
  }
  return open ? open_at_side : closed;
}

template <typename Sink>
LINEFALL_KERNEL void describe_holes(const Position& position, const Heights& heights,
                                    unsigned columns, Sink& sink) {
  Cell top{0, -1}; // The highest hole, with the highest cover.
  for (; columns != 0; columns &= columns - 1) {
    const int x = std::countr_zero(columns);
    const Column holes = ~position.columns[x] & ((Column{1} << heights[x]) - 1);
    const int y = static_cast<int>(std::bit_width(holes)) - 1;
    const int kind =
        std::max(hollow_at(position, heights, {x, y}, -1), hollow_at(position, heights, {x, y}, 1));
    const int cover = heights[x] - y - 1;
    sink.add(hole_cover(x, cover - 1));
    sink.add(hole_shape(kind, cover - 1, (holes * 2 >> y) & 1U));
    if (kind == closed && (y > top.y || (y == top.y && heights[x] > heights[top.x]))) {
      top = {x, y};
    }
  }
  if (top.y >= 0) {
    int cells = 0;
    for (int y = top.y + 1; y < heights[top.x]; ++y) {
      cells += gaps_by_row[position.grid.rows[y]].cells;
    }
    sink.add(cells_to_uncover(cells));
  }
}

/// Returns the columns that have holes.
template <typename Sink>
LINEFALL_KERNEL unsigned describe_rows(const Position& position, Sink& sink) {
  unsigned covered = 0;
  unsigned with_holes = 0;
  int empty = 0;
  for (int y = position.height - 1; y >= position.solid_rows; --y) {
    const unsigned row = position.grid.rows[y];
    const unsigned below = y > 0 ? position.grid.rows[y - 1] : full_row;
    // The row either leaves all the gaps below it open, or covers some.
    const int gaps_below = gaps_by_row[below].cells;
    const int covers = (row & ~below) != 0 ? 1 : 0;
    const int footing = std::min(gaps_below, 4 - 2 * covers) + 4 * covers;
    sink.add(row_shape(gaps_by_row[row].shape, std::popcount(covered & ~row), footing));
    with_holes |= covered & ~row;
    covered |= row;
    empty += gaps_by_row[row].cells;
  }
  if (position.height < 7 && position.solid_rows == 0) {
    sink.add(low_stack(position.height, empty / 2));
  }
  return with_holes;
}

LINEFALL_KERNEL int number_of(std::optional<Piece> piece) {
  return piece ? static_cast<int>(*piece) : pieces_or_none - 1;
}

/// Calls `sink.add` with the number of each input that is on.
template <typename Sink>
LINEFALL_KERNEL void describe(const Position& position, const Outlook& outlook, Sink& sink) {
  Heights heights;
  for (int x = 0; x < field_width; ++x) {
    heights[x] = static_cast<int>(std::bit_width(position.columns[x] * 2 + 1)) - 1;
    sink.add(column_height(x, heights[x]));
  }
  int left_slope = std::max(heights[1] - heights[0] + steepest, 0);
  for (int x = 0; x + 2 < field_width; ++x) {
    const int right_slope = std::max(heights[x + 2] - heights[x + 1] + steepest, 0);
    sink.add(surface(x, left_slope, right_slope));
    left_slope = right_slope;
  }
  describe_holes(position, heights, describe_rows(position, sink), sink);

  const int under_spawn =
      std::max(std::max(heights[3], heights[4]), std::max(heights[5], heights[6]));
  sink.add(danger(under_spawn + position.pending));
  sink.add(pending(position.pending));
  sink.add(solid_rows(position.solid_rows));
  sink.add(streak(position.streak.back_to_back, position.streak.combo));
  if (const int run = position.streak.back_to_back_run; run > 0) {
    sink.add(surge(run <= 8 ? run - 1 : 4 + run / 2));
  }
  sink.add(in_hand(number_of(position.reserve), number_of(outlook.next)));
  sink.add(after_next(number_of(outlook.after_next)));
  sink.add(t_wait(outlook.t_wait));
  sink.add(i_wait(outlook.i_wait));
  sink.add(sight(outlook.threat, outlook.known));
}

} // namespace linefall::ai::features
