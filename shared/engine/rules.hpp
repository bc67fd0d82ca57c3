// Every number that differs between modes or rooms. A mode is a named set of these values.
#pragma once

#include "engine/kicks.hpp"
#include "engine/time.hpp"

namespace linefall {

enum class Mode : std::uint8_t {
  marathon,
  sprint,
  ultra,
  dig,
  versus,
  simple,
  league,
  sprint20,
  sprint100,
  dig18,
  dig100
};

/// How a round is won. Only in `outlast` do boards attack each other.
enum class Objective : std::uint8_t { outlast, fastest, score };

enum class Scoring : std::uint8_t { plain, classic, modern };
enum class Levelling : std::uint8_t { fixed, by_lines, by_time };
enum class Randomizer : std::uint8_t { bag, independent, double_bag };
enum class Spins : std::uint8_t { none, t_only, all };
enum class Combos : std::uint8_t { table, multiplied, off };

inline constexpr std::array all_modes{Mode::marathon,  Mode::sprint, Mode::ultra,  Mode::dig,
                                      Mode::versus,    Mode::simple, Mode::league, Mode::sprint20,
                                      Mode::sprint100, Mode::dig18,  Mode::dig100};

inline constexpr int max_garbage_goal = 100;
inline constexpr int max_previews = 7;
inline constexpr int lock_resets = 15;

/// A piece that reaches no new lowest row for this long is dropped and locked.
inline constexpr Millis stall_limit = 10s;

/// The length of a round with opponents, if its rules could go on for ever.
inline constexpr Millis round_time_limit = 15min;

struct Rules {
  Mode mode = Mode::marathon; ///< A label for people and records; the engine never reads it.
  Objective objective = Objective::score;
  std::optional<int> line_goal;
  /// Rows beyond `starting_garbage` come up as others are cleared.
  std::optional<int> garbage_goal;
  std::optional<Millis> time_goal;
  Scoring scoring = Scoring::modern;

  Randomizer randomizer = Randomizer::bag;
  Kicks kicks = Kicks::standard;
  int previews = 5;
  bool hold = true;
  bool half_turn = true;
  bool pausable = true;

  int start_level = 1;
  Levelling levelling = Levelling::fixed;
  Millis level_grace = 60s; ///< Levels by time begin to count after this.
  Millis level_time = 20s;
  std::optional<Millis> row_time;           ///< Gravity that ignores the level.
  std::optional<Millis> lock_delay = 500ms; ///< Without one, a blocked fall locks the piece.
  std::optional<Millis> piece_limit;        ///< The longest wait from one lock to the next.
  Millis clear_time = 0ms;

  Spins spins = Spins::t_only;
  Combos combos = Combos::table;
  bool back_to_back = true;
  bool all_clear_is_hard = false;
  int surge_from = 0; ///< The shortest run of back-to-backs that is sent when it ends; 0 for none.

  // Rows of attack, from one line or the first clear of a combo upwards.
  std::array<std::uint8_t, 4> clear_attack{0, 1, 2, 4};
  std::array<std::uint8_t, 4> mini_attack{0, 1, 2, 4};
  std::array<std::uint8_t, 3> spin_attack{2, 4, 6};
  std::array<std::uint8_t, 12> combo_attack{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
  int back_to_back_attack = 1;
  int all_clear_attack = 10;
  int attack_percent = 100;
  int attack_growth = 0; ///< Thousandths for each whole second after `attack_growth_from`.
  Millis attack_growth_from = 3min;

  int starting_garbage = 0;
  Millis garbage_delay = 500ms;
  int garbage_cap = 8; ///< Rows that may enter after one lock.
  bool cancelling = true;
  int messiness_within = 0;    ///< The chance, in percent, that the hole moves from row to row.
  int messiness_between = 100; ///< The chance that an attack's hole is drawn anew.

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// How a player's held keys repeat.
struct Handling {
  static constexpr Millis longest = 1s;

  Millis das = 167ms;
  Millis arr = 33ms;
  Millis soft_drop = 25ms;

  Millis das_cut = 0ms;         ///< A held shift waits this long after a turn or a spawn.
  bool keep_charge = false;     ///< A change of direction does not start the delay again.
  bool soft_drop_guard = false; ///< Each new piece ends a held soft drop.

  /// Only the first three values, which are all that version 0.1 knows.
  constexpr Handling basic() const { return {das, arr, soft_drop}; }

  friend bool operator==(const Handling&, const Handling&) = default;
};

constexpr bool has_attacks(const Rules& rules) {
  return rules.objective == Objective::outlast;
}

/// Such a game counts only if its goal is reached.
constexpr bool goes_by_time(const Rules& rules) {
  return rules.objective == Objective::fastest;
}

/// What a round with several boards is played by: no pause, and a time limit unless the attacks
/// grow until they end it.
Rules with_opponents(Rules rules);

Rules rules_for(Mode mode);
std::string_view name_of(Mode mode);
std::string_view name_of(Objective objective);
std::optional<Mode> mode_from_name(std::string_view name);

int level_at(const Rules& rules, int lines, Millis time);

/// When the clock next raises the level, in rules where it does.
std::optional<Millis> next_level_time(const Rules& rules, int level);

/// The time that a piece takes to fall one row; zero is instant.
Millis gravity_at(const Rules& rules, int level);

} // namespace linefall
