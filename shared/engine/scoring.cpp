#include "engine/scoring.hpp"

namespace linefall {
namespace {

using ByLines = std::array<int, 5>;

// By spin, then by lines.
constexpr std::array<ByLines, 3> line_points{
    {{0, 100, 300, 500, 800}, {100, 200, 400, 800, 1600}, {400, 800, 1200, 1600, 0}}};
constexpr ByLines all_clear_points{0, 800, 1200, 1800, 2000};
constexpr int back_to_back_quad_all_clear_points = 3200;
constexpr int combo_points = 50;

/// A multiplied combo sends at least one row more from each of these counts of earlier clears.
constexpr std::array combo_floor_steps{2, 6, 16, 43};

/// Far more than fills a field. It keeps every sum of attacks within its type.
constexpr std::int64_t largest_attack = 5000;

bool is_immobile(const Grid& grid, const Placement& placement) {
  return std::ranges::none_of(Cells{{{-1, 0}, {1, 0}, {0, 1}, {0, -1}}},
                              [&](Cell step) { return fits(grid, moved(placement, step)); });
}

int line_attack(const Clear& clear, const Rules& rules) {
  const std::size_t index = clear.lines - 1;
  if (clear.spin == Spin::full) {
    return rules.spin_attack[std::min(index, rules.spin_attack.size() - 1)];
  }
  return (clear.spin == Spin::mini ? rules.mini_attack : rules.clear_attack)[index];
}

int with_combo(int rows, int earlier_clears, const Rules& rules) {
  if (rules.combos == Combos::table) {
    return rows +
           rules.combo_attack[std::min<std::size_t>(earlier_clears, rules.combo_attack.size() - 1)];
  }
  if (rules.combos == Combos::off) {
    return rows;
  }
  const auto least =
      std::ranges::count_if(combo_floor_steps, [&](int step) { return earlier_clears >= step; });
  return std::max(rows * (4 + earlier_clears) / 4, static_cast<int>(least));
}

Spin t_spin_of(const Grid& grid, const Placement& placement, LastMove last_move) {
  if (placement.piece != Piece::t) {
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

} // namespace

Spin spin_of(const Grid& grid, const Placement& placement, LastMove last_move, Spins spins) {
  if (spins == Spins::none || last_move == LastMove::other) {
    return Spin::none;
  }
  const Spin by_corners = t_spin_of(grid, placement, last_move);
  return by_corners == Spin::none && spins == Spins::all && is_immobile(grid, placement)
             ? Spin::mini
             : by_corners;
}

Clear add_to_streak(Streak& streak, Clear clear, const Rules& rules) {
  const bool hard = rules.back_to_back && (is_hard(clear.lines, clear.spin) ||
                                           (clear.all_clear && rules.all_clear_is_hard));
  const bool surges = !hard && rules.surge_from > 0 && streak.back_to_back_run >= rules.surge_from;
  clear.combo = streak.combo + 1;
  clear.back_to_back = hard && streak.back_to_back;
  clear.surge = surges ? streak.back_to_back_run : 0;
  streak = {.combo = clear.combo,
            .back_to_back = hard,
            .back_to_back_run = clear.back_to_back ? streak.back_to_back_run + 1 : 0};
  return clear;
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

int attack_for(const Clear& clear, const Rules& rules) {
  if (clear.lines == 0) {
    return 0;
  }
  const int rows = line_attack(clear, rules) + (clear.back_to_back ? rules.back_to_back_attack : 0);
  return with_combo(rows, std::max(clear.combo - 1, 0), rules) +
         (clear.all_clear ? rules.all_clear_attack : 0) + clear.surge;
}

int scaled_attack(int rows, const Rules& rules, Millis time) {
  const std::int64_t thousandths =
      1000 + rules.attack_growth * (std::max(time - rules.attack_growth_from, 0ms) / 1s);
  return static_cast<int>(std::min(std::min<std::int64_t>(rows, largest_attack) * thousandths *
                                       rules.attack_percent / 100'000,
                                   largest_attack));
}

} // namespace linefall
