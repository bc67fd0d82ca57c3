#include "cli/board_text.hpp"

#include "engine/stack_text.hpp"
#include "wire/text.hpp"

#include <fmt/core.h>

#include <cctype>

namespace linefall::cli {
namespace {

char upper_case(char letter) {
  return static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
}

} // namespace

Result<Stack> parse_stack(const std::vector<std::string>& rows) {
  if (rows.size() > field_height) {
    return Problem{fmt::format("it has {} rows, and the field has {}", rows.size(), field_height)};
  }
  Stack stack;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    std::string row{trimmed(rows[index])};
    for (char& cell : row) {
      cell = upper_case(cell);
      cell = cell == 'G' || cell == 'X' ? '#' : cell;
    }
    const int y = static_cast<int>(rows.size() - 1 - index);
    if (!set_row(stack, y, row)) {
      return Problem{fmt::format("row {} is {}; a row is {} cells, each . or #", index + 1,
                                 in_quotes(rows[index]), field_width)};
    }
    if (stack.grid().rows[y] == full_row) {
      return Problem{fmt::format("row {} is full, so it would have been cleared", index + 1)};
    }
  }
  return stack;
}

Result<std::vector<Piece>> parse_queue(std::string_view letters) {
  std::vector<Piece> queue;
  for (const char letter : trimmed(letters)) {
    const auto piece = piece_from_letter(upper_case(letter));
    if (!piece) {
      return Problem{fmt::format("{} has something other than the pieces {}", in_quotes(letters),
                                 piece_letters)};
    }
    queue.push_back(*piece);
  }
  if (queue.empty()) {
    return Problem{fmt::format("it needs at least one of the pieces {}", piece_letters)};
  }
  return queue;
}

std::vector<std::string> rows_of(const Grid& grid) {
  std::vector<std::string> rows;
  for (int y = height_of(grid) - 1; y >= 0; --y) {
    std::string& row = rows.emplace_back();
    for (int x = 0; x < field_width; ++x) {
      row += blocked(grid, {x, y}) ? '#' : '.';
    }
  }
  return rows;
}

} // namespace linefall::cli
