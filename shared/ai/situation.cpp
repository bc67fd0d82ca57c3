#include "ai/situation.hpp"

namespace linefall::ai {

Rival rival_of(const Grid& grid, int pending) {
  constexpr Row under_spawn = 0b0001111000;
  int height = field_height;
  while (height > 0 && (grid.rows[height - 1] & under_spawn) == 0) {
    --height;
  }
  return {.height = height, .pending = pending};
}

} // namespace linefall::ai
