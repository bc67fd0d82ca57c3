#include "bot/tbp/fields.hpp"

#include "wire/text.hpp"

#include <fmt/format.h>

namespace linefall::bot::tbp {

const Json& field_of(const Json& object, const char* field) {
  static const Json nothing;
  const auto found = object.find(field);
  return found == object.end() ? nothing : *found;
}

std::string text_at(const Json& object, const char* field) {
  const Json& value = field_of(object, field);
  return value.is_string() ? value.get<std::string>() : "";
}

std::optional<int> whole_number(const Json& value, int low, int high) {
  if (!value.is_number()) {
    return std::nullopt;
  }
  const auto number = value.get<double>();
  return number >= low && number <= high && number == static_cast<int>(number)
             ? std::optional{static_cast<int>(number)}
             : std::nullopt;
}

Result<Grid> read_board(const Json& board) {
  if (!board.is_array() || board.size() > field_height) {
    return wrong("board", board, "a list of 40 rows");
  }
  Grid grid;
  for (std::size_t y = 0; y < board.size(); ++y) {
    if (!board[y].is_array() || board[y].size() != field_width) {
      return wrong(fmt::format("row {} of the board", y), board[y], "a list of 10 cells");
    }
    for (int x = 0; x < field_width; ++x) {
      grid.rows[y] |= board[y][x].is_null() ? 0 : 1U << x;
    }
  }
  return grid;
}

Problem wrong(std::string_view what, const Json& value, std::string_view expected) {
  return {fmt::format("{} is {}, and must be {}", what,
                      value.is_null() ? "missing" : printable(shortened(value.dump(), 40)),
                      expected)};
}

} // namespace linefall::bot::tbp
