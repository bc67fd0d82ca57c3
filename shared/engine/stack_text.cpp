#include "engine/stack_text.hpp"

namespace linefall {
namespace {

constexpr std::string_view tile_letters = "IOTSZJL#.";

} // namespace

RowText row_text(const Stack& stack, int y) {
  RowText text{};
  for (int x = 0; x < field_width; ++x) {
    text[x] = tile_letters[index_of(stack.at({x, y}))];
  }
  return text;
}

bool set_row(Stack& stack, int y, std::string_view text) {
  if (y < 0 || y >= field_height || text.size() != field_width ||
      text.find_first_not_of(tile_letters) != std::string_view::npos) {
    return false;
  }
  for (int x = 0; x < field_width; ++x) {
    stack.set({x, y}, static_cast<Tile>(tile_letters.find(text[x])));
  }
  return true;
}

} // namespace linefall
