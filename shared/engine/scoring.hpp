// What a lock is worth: its spin, its points and its attack.
#pragma once

#include "engine/rules.hpp"

namespace linefall {

enum class Spin : std::uint8_t { none, mini, full };
inline constexpr std::array<std::string_view, 3> spin_names{"none", "mini", "full"};

/// The piece's latest movement, as far as spins care.
enum class LastMove : std::uint8_t { other, turn, last_offset_turn };

/// A half turn's last offset counts as any other.
constexpr LastMove last_move_after(Turn turn, const TurnResult& result) {
  return result.used_last_offset && turn != Turn::half ? LastMove::last_offset_turn
                                                       : LastMove::turn;
}

/// `grid` is the stack before the piece locks.
Spin spin_of(const Grid& grid, const Placement& placement, LastMove last_move,
             Spins spins = Spins::t_only);

/// A lock, described for the tables of points and attack.
struct Clear {
  int lines = 0;
  Spin spin = Spin::none;
  int combo = 0; ///< Clearing locks in a row, this one included.
  bool back_to_back = false;
  bool all_clear = false;
  int surge = 0; ///< Rows for the run of back-to-backs that this clear has ended.

  friend bool operator==(const Clear&, const Clear&) = default;
};

constexpr bool is_hard(int lines, Spin spin) {
  return lines == 4 || (lines > 0 && spin != Spin::none);
}

/// What a board's earlier clears mean for its next one.
struct Streak {
  int combo = 0;
  bool back_to_back = false; ///< The latest clear was hard.
  int back_to_back_run = 0;
};

/// Adds a clear to the streak. `clear` comes with its lines, its spin and whether it is an all
/// clear, and is returned with all that the streak gives it.
Clear add_to_streak(Streak& streak, Clear clear, const Rules& rules);

std::int64_t points_for(const Clear& clear, Scoring scoring, int level);

/// Rows of attack by the rules' tables alone.
int attack_for(const Clear& clear, const Rules& rules);

/// Rows of attack once the rules' percentage and growth apply.
int scaled_attack(int rows, const Rules& rules, Millis time);

} // namespace linefall
