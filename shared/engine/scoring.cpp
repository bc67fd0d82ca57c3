#include "engine/scoring.hpp"

namespace linefall {
namespace {

using ByLines = std::array<int, 5>;

// By spin, then by lines.
constexpr std::array<ByLines, 3> line_points{
    {{0, 100, 300, 500, 800}, {100, 200, 400, 0, 0}, {400, 800, 1200, 1600, 0}}};
constexpr std::array<ByLines, 3> line_attack{{{0, 0, 1, 2, 4}, {0, 0, 1, 0, 0}, {0, 2, 4, 6, 0}}};

constexpr ByLines all_clear_points{0, 800, 1200, 1800, 2000};
constexpr int back_to_back_quad_all_clear_points = 3200;
constexpr int combo_points = 50;

constexpr std::array combo_attack{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
constexpr int all_clear_attack = 10;
constexpr int ramp_thousandths_per_second = 8;

} // namespace

Spin spin_of(const Grid& grid, const Placement& placement, LastMove last_move) {
  if (placement.piece != Piece::t || last_move == LastMove::other) {
    return Spin::none;
  }
  // Clockwise from the upper left, so that corners n and n + 1 flank orientation n's point.
  constexpr Cells corners{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
  const auto filled = [&](std::size_t step) {
    const Cell corner = corners[(index_of(placement.orientation) + step) % corners.size()];
    return blocked(grid, placement.centre + corner) ? 1 : 0;
  };
  const int front = filled(0) + filled(1);
  if (front + filled(2) + filled(3) < 3) {
    return Spin::none;
  }
  return front == 2 || last_move == LastMove::last_offset_turn ? Spin::full : Spin::mini;
}

std::int64_t points_for(const Clear& clear, Scoring scoring, int level) {
  std::int64_t points = line_points[index_of(clear.spin)][clear.lines];
  if (scoring == Scoring::plain) {
    return points;
  }
  if (scoring == Scoring::modern && clear.back_to_back) {
    points += points / 2;
  }
  if (scoring == Scoring::modern && clear.all_clear) {
    points += clear.lines == 4 && clear.back_to_back ? back_to_back_quad_all_clear_points
                                                     : all_clear_points[clear.lines];
  }
  points += static_cast<std::int64_t>(std::max(clear.combo - 1, 0)) * combo_points;
  return points * level;
}

int attack_for(const Clear& clear) {
  if (clear.lines == 0) {
    return 0;
  }
  const int longest_combo = static_cast<int>(combo_attack.size());
  return line_attack[index_of(clear.spin)][clear.lines] + (clear.back_to_back ? 1 : 0) +
         combo_attack[std::clamp(clear.combo, 1, longest_combo) - 1] +
         (clear.all_clear ? all_clear_attack : 0);
}

int scaled_attack(int rows, const Rules& rules, Millis time) {
  std::int64_t thousandths = 1000;
  if (rules.attack_ramp_from && time > *rules.attack_ramp_from) {
    thousandths += ramp_thousandths_per_second * ((time - *rules.attack_ramp_from) / 1s);
  }
  return static_cast<int>(rows * thousandths * rules.attack_percent / 100'000);
}

} // namespace linefall
