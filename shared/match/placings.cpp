#include "match/placings.hpp"

#include <map>

namespace linefall {
namespace {

struct Side {
  bool alive = false;
  Millis lasted{};
};

bool two_sides_alive(std::span<const Board> boards) {
  std::optional<int> seen;
  for (const Board& board : boards) {
    if (!board.game.over()) {
      if (seen && seen != board.side) {
        return true;
      }
      seen = board.side;
    }
  }
  return false;
}

} // namespace

std::optional<std::vector<Placing>> placings_of(std::span<const Board> boards) {
  if (two_sides_alive(boards)) {
    return std::nullopt;
  }
  std::map<int, Side> sides;
  for (const Board& board : boards) {
    Side& side = sides[board.side];
    side.alive = side.alive || !board.game.over();
    side.lasted = std::max(side.lasted, board.game.time());
  }
  std::vector<Placing> placings;
  for (const Board& board : boards) {
    const Side& own = sides[board.side];
    int ahead = 0;
    int level = 0;
    for (const auto& entry : sides) {
      ahead += entry.second.lasted > own.lasted ? 1 : 0;
      level += entry.second.lasted == own.lasted ? 1 : 0;
    }
    const bool won = ahead == 0 && level == 1 && sides.size() > 1;
    if (own.alive && !won) {
      return std::nullopt;
    }
    placings.push_back({.place = ahead + 1, .won = won});
  }
  return placings;
}

} // namespace linefall
