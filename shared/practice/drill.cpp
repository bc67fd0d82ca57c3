#include "practice/drill.hpp"

#include "language/translate.hpp"
#include "wire/text.hpp"

#include <algorithm>
#include <bit>
#include <cctype>
#include <map>

namespace linefall::practice {
namespace {

int blocks_in(const Grid& grid) {
  int blocks = 0;
  for (const Row row : grid.rows) {
    blocks += std::popcount(row);
  }
  return blocks;
}

std::optional<Piece> piece_in_any_case(char letter) {
  return piece_from_letter(static_cast<char>(std::toupper(static_cast<unsigned char>(letter))));
}

} // namespace

std::optional<Problem> set_picture(Drill& drill, std::span<const std::string_view> rows) {
  if (std::ssize(rows) > well_height) {
    return Problem{tr("its board has more than {} rows", well_height)};
  }
  std::map<char, std::vector<Cell>> marked;
  for (int y = static_cast<int>(rows.size()) - 1; const std::string_view row : rows) {
    const auto known = [](char letter) {
      return letter == '.' || letter == '#' || piece_in_any_case(letter);
    };
    if (row.size() != field_width || !std::ranges::all_of(row, known)) {
      return Problem{tr("the row {} must be {} of the characters .#{}", in_quotes(row), field_width,
                        piece_letters)};
    }
    for (int x = 0; x < field_width; ++x) {
      if (row[x] == '#') {
        drill.stack.set({x, y}, Tile::garbage);
      } else if (row[x] != '.') {
        marked[row[x]].push_back({x, y});
      }
    }
    --y;
  }
  for (auto& [letter, cells] : marked) {
    coach::Outline outline{.piece = piece_in_any_case(letter).value_or(Piece::i)};
    if (cells.size() != outline.cells.size()) {
      return Problem{tr("its board has {} cells of {}, and a piece has 4", cells.size(), letter)};
    }
    std::ranges::sort(cells);
    std::ranges::copy(cells, outline.cells.begin());
    drill.outlines.push_back(outline);
  }
  return std::nullopt;
}

std::optional<Problem> check_drill(const Drill& drill) {
  const Grid& grid = drill.stack.grid();
  if (full_rows(grid) != 0) {
    return Problem{std::string{tr("its board has a full row")}};
  }
  if ((drill.goal == Drill::Goal::shape) == drill.outlines.empty()) {
    return Problem{std::string{drill.outlines.empty()
                                   ? tr("its board needs piece letters, which are the outline")
                                   : tr("only the goal \"shape\" has piece letters in its board")}};
  }
  if (drill.goal != Drill::Goal::dig && drill.rules.starting_garbage > 0) {
    return Problem{std::string{tr("only the goal \"dig\" has garbage")}};
  }
  if (drill.goal != Drill::Goal::shape && drill.pieces == 0) {
    return Problem{std::string{tr("it needs `pieces`, the most that it may take")}};
  }
  if (drill.goal == Drill::Goal::dig && height_of(grid) + drill.rules.starting_garbage == 0) {
    return Problem{std::string{tr("it needs a board or `garbage` to dig through")}};
  }
  if (drill.goal == Drill::Goal::all_clear) {
    if (drill.pieces > Drill::most_all_clear_pieces) {
      return Problem{tr("an all clear takes at most {} pieces", Drill::most_all_clear_pieces)};
    }
    if ((blocks_in(grid) + 4 * drill.pieces) % field_width != 0) {
      return Problem{
          tr("its {} blocks and {} pieces do not make whole rows", blocks_in(grid), drill.pieces)};
    }
  }
  return std::nullopt;
}

Drill mirrored(Drill drill) {
  const auto flipped = [](Cell cell) { return Cell{field_width - 1 - cell.x, cell.y}; };
  const Stack stack = drill.stack;
  for (int y = 0; y < well_height; ++y) {
    for (int x = 0; x < field_width; ++x) {
      drill.stack.set({x, y}, stack.at(flipped({x, y})));
    }
  }
  for (coach::Outline& outline : drill.outlines) {
    outline.piece = linefall::mirrored(outline.piece);
    std::ranges::transform(outline.cells, outline.cells.begin(), flipped);
    std::ranges::sort(outline.cells);
  }
  for (Piece& piece : drill.hand.queue) {
    piece = linefall::mirrored(piece);
  }
  if (auto& hold = drill.hand.hold) {
    hold = linefall::mirrored(*hold);
  }
  drill.name += mirrored_suffix;
  return drill;
}

Attempt::Attempt(const Drill& drill, const Grid& grid)
    : goal_{drill.goal}, grid_{grid}, outlines_{drill.outlines}, spin_lines_{drill.spin_lines},
      pieces_left_{goal_ == Drill::Goal::shape ? static_cast<int>(outlines_.size()) : drill.pieces},
      rows_left_{goal_ == Drill::Goal::all_clear
                     ? (blocks_in(grid) + 4 * drill.pieces) / field_width
                     : height_of(grid)} {}

void Attempt::lock(const ai::Move& move) {
  if (verdict_ != Verdict::open) {
    return;
  }
  if (goal_ == Drill::Goal::shape &&
      std::erase(outlines_, coach::outline_at(move.placement)) == 0) {
    verdict_ = Verdict::off_outline;
    return;
  }
  place(grid_, move.placement);
  const RowSet rows = full_rows(grid_);
  const auto cleared_under = [&](int y) { return std::popcount(rows & ((RowSet{1} << y) - 1)); };
  for (coach::Outline& outline : outlines_) {
    for (Cell& cell : outline.cells) {
      cell.y -= cleared_under(cell.y);
    }
  }
  rows_left_ -= cleared_under(rows_left_);
  if (clear_lines(grid_) >= spin_lines_ && move.spin != Spin::none) {
    spin_lines_ = 0;
  }
  --pieces_left_;
  verdict_ = judge();
}

Attempt::Verdict Attempt::judge() const {
  switch (goal_) {
  case Drill::Goal::shape:
    if (outlines_.empty()) {
      return spin_lines_ == 0 ? Verdict::done : Verdict::no_spin;
    }
    break;
  case Drill::Goal::all_clear:
    if (const int height = height_of(grid_); height == 0 || height > rows_left_) {
      return height == 0 ? Verdict::done : Verdict::too_high;
    }
    break;
  case Drill::Goal::dig:
    if (rows_left_ == 0) {
      return Verdict::done;
    }
    break;
  }
  return pieces_left_ > 0 ? Verdict::open : Verdict::out_of_pieces;
}

std::string_view text_of(Attempt::Verdict verdict) {
  constexpr std::array<std::string_view, 6> texts{
      "",
      "",
      translatable("That piece is not in its outline."),
      translatable("That was no spin: the last move must be a turn."),
      translatable("That piece sticks out over the rows that you have to fill."),
      translatable("You have run out of pieces.")};
  return tr(texts[index_of(verdict)]);
}

} // namespace linefall::practice
