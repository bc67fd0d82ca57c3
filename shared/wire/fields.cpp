#include "wire/fields.hpp"

#include "engine/stack_text.hpp"
#include "wire/sentence_wire.hpp"
#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall {

void write(const Placement& placement, pb::Placement& out) {
  out.set_piece(std::string(1, letter_of(placement.piece)));
  out.set_orientation(enum_to_wire<pb::Orientation>(placement.orientation));
  out.set_x(placement.centre.x);
  out.set_y(placement.centre.y);
  const Cells cells = cells_of(placement);
  out.mutable_cells()->Reserve(static_cast<int>(2 * cells.size()));
  for (const Cell cell : cells) {
    out.add_cells(cell.x);
    out.add_cells(cell.y);
  }
}

void write(const Stats& stats, pb::Stats& out) {
  out.set_score(stats.score);
  out.set_lines(stats.lines);
  out.set_level(stats.level);
  out.set_combo(stats.combo);
  out.set_back_to_back(stats.back_to_back);
  out.set_pieces(stats.pieces);
  out.set_attack(stats.attack);
  out.set_garbage_cleared(stats.garbage_cleared);
  out.set_back_to_back_run(stats.back_to_back_run);
}

void write(const Handling& handling, pb::Handling& out) {
  out.set_das(to_wire(handling.das));
  out.set_arr(to_wire(handling.arr));
  out.set_soft_drop(to_wire(handling.soft_drop));
  if (handling != handling.basic()) {
    out.set_das_cut(to_wire(handling.das_cut));
    out.set_keep_charge(handling.keep_charge);
    out.set_soft_drop_guard(handling.soft_drop_guard);
  }
}

void write(RowSet rows, RowNumbers& out) {
  for (int y = 0; rows >> y != 0; ++y) {
    if (contains(rows, y)) {
      out.Add(y);
    }
  }
}

void write(const Stack& stack, int lowest, RowTexts& out) {
  for (int y = height_of(stack.grid()) - 1; y >= lowest; --y) {
    const RowText text = row_text(stack, y);
    out.Add()->assign(text.begin(), text.end());
  }
}

std::string letters_of(const std::optional<Piece>& piece) {
  return piece ? std::string(1, letter_of(*piece)) : std::string{};
}

void FieldReader::fail(Problem problem) {
  if (!problem_) {
    problem_ = std::move(problem);
  }
}

int FieldReader::number(std::string_view name, int value, int least, int most) {
  if (value >= least && value <= most) {
    return value;
  }
  fail(problem_of(sentence("out_of_range", name, value, least, most)));
  return least;
}

Millis FieldReader::time(std::int32_t value) {
  return Millis{number("a time", value, 0, std::numeric_limits<std::int32_t>::max())};
}

std::optional<Piece> FieldReader::optional_piece(std::string_view letter) {
  const auto piece = letter.size() == 1 ? piece_from_letter(letter[0]) : std::nullopt;
  if (!piece && !letter.empty()) {
    fail(fmt::format("{} is not one of the pieces {}", in_quotes(letter), piece_letters));
  }
  return piece;
}

Placement FieldReader::placement(const pb::Placement& in) {
  const Placement placement{.piece = optional_piece(in.piece()).value_or(Piece::i),
                            .orientation =
                                choice("orientation", in.orientation(), Orientation::west),
                            .centre = {number("x", in.x(), 0, field_width - 1),
                                       number("y", in.y(), 0, field_height - 1)}};
  if (!fits({}, placement)) {
    fail("a piece is outside the field");
  }
  return placement;
}

Stats FieldReader::stats(const pb::Stats& in) {
  constexpr std::int64_t max_score = std::int64_t{1} << 60U;
  return {.score = std::clamp<std::int64_t>(in.score(), 0, max_score),
          .lines = number("lines", in.lines(), 0, max_count),
          .level = number("level", in.level(), 1, max_count),
          .combo = number("combo", in.combo(), 0, max_count),
          .back_to_back = in.back_to_back(),
          .pieces = number("pieces", in.pieces(), 0, 10 * max_count),
          .attack = number("attack", in.attack(), 0, 10 * max_count),
          .garbage_cleared = number("garbage_cleared", in.garbage_cleared(), 0, max_count),
          .back_to_back_run = number("back_to_back_run", in.back_to_back_run(), 0, max_count)};
}

Handling FieldReader::handling(const pb::Handling& in) {
  constexpr int most = to_wire(Handling::longest);
  return {.das = Millis{number("das", in.das(), 0, most)},
          .arr = Millis{number("arr", in.arr(), 0, most)},
          .soft_drop = Millis{number("soft_drop", in.soft_drop(), 0, most)},
          .das_cut = Millis{number("das_cut", in.das_cut(), 0, most)},
          .keep_charge = in.keep_charge(),
          .soft_drop_guard = in.soft_drop_guard()};
}

RowSet FieldReader::row_set(const RowNumbers& in) {
  RowSet rows = 0;
  for (const int y : in) {
    rows |= RowSet{1} << number("a row", y, 0, field_height - 1);
  }
  return rows;
}

Stack FieldReader::stack(const RowTexts& rows, const Stack& below, int kept) {
  kept = number("kept_rows", kept, 0, field_height);
  Stack stack = below;
  stack.remove(~RowSet{0} << kept);
  int y = kept + rows.size();
  for (const std::string& row : rows) {
    if (!set_row(stack, --y, row)) {
      fail(fmt::format("{} is not a row of the field", in_quotes(row)));
    }
  }
  return stack;
}

} // namespace linefall
