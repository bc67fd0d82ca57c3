#include "ai/play/fingers.hpp"

namespace linefall::ai {

Millis Fingers::next_piece_time(Millis usual) {
  if (behind_ == 0ms && dice_.below(1000) < slips_.hesitations) {
    behind_ = usual * (50 + dice_.below(100)) / 100;
    return usual + behind_;
  }
  const Millis made_up = std::min(behind_, std::max(usual / 4, 1ms));
  behind_ -= made_up;
  return usual - made_up;
}

std::optional<std::uint64_t> Fingers::next_misdrop() {
  return dice_.below(1000) < slips_.misdrops ? std::optional{dice_.roll()} : std::nullopt;
}

void misdrop(std::vector<Move>& moves, const Grid& grid, std::uint64_t how) {
  if (moves.empty()) {
    return;
  }
  Placement above = moves.front().placement;
  above.centre.y = well_height;
  const auto facing = [&](Turn turn) {
    return Placement{above.piece, turned(above.orientation, turn), above.centre};
  };
  const std::array slips{moved(above, {-1, 0}), facing(Turn::clockwise), moved(above, {1, 0}),
                         facing(Turn::anticlockwise)};
  for (std::size_t tried = 0; tried < slips.size(); ++tried) {
    const Placement& slip = slips[(how + tried) % slips.size()];
    const auto found = std::find_if(moves.begin() + 1, moves.end(), [&](const Move& move) {
      return fits(grid, slip) && same_cells(move.placement, dropped(grid, slip));
    });
    if (found != moves.end()) {
      std::rotate(moves.begin(), found, found + 1);
      return;
    }
  }
}

} // namespace linefall::ai
