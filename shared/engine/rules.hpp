// Every number that differs between modes or rooms. A mode is a named set of these values.
#pragma once

#include "engine/kicks.hpp"
#include "engine/time.hpp"

namespace linefall {

enum class Mode : std::uint8_t { marathon, sprint, ultra, dig, versus, simple };
enum class Scoring : std::uint8_t { plain, classic, modern };
enum class Levelling : std::uint8_t { fixed, by_lines, by_time };
enum class Randomizer : std::uint8_t { bag, independent };

inline constexpr std::array all_modes{Mode::marathon, Mode::sprint, Mode::ultra,
                                      Mode::dig,      Mode::versus, Mode::simple};

inline constexpr int max_previews = 7;
inline constexpr int lock_resets = 15;

/// A piece that reaches no new lowest row for this long is dropped and locked.
inline constexpr Millis stall_limit = 10s;

struct Rules {
  Mode mode = Mode::marathon; ///< A label for people and records; the engine never reads it.
  Scoring scoring = Scoring::modern;
  Levelling levelling = Levelling::fixed;
  Randomizer randomizer = Randomizer::bag;
  Kicks kicks = Kicks::standard;
  int start_level = 1;
  int previews = 5;
  bool hold = true;
  bool half_turn = true;
  bool pausable = true;

  std::optional<Millis> row_time;           ///< Gravity that ignores the level.
  std::optional<Millis> lock_delay = 500ms; ///< Without one, a blocked fall locks the piece.
  std::optional<Millis> piece_limit;        ///< The longest wait from one lock to the next.
  Millis clear_time = 0ms;

  std::optional<int> line_goal;
  std::optional<int> garbage_goal;
  std::optional<Millis> time_goal;

  int starting_garbage = 0;
  Millis garbage_delay = 500ms;
  int garbage_cap = 8; ///< Rows that may enter after one lock.
  int attack_percent = 100;
  std::optional<Millis> attack_ramp_from;

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// How a player's held keys repeat.
struct Handling {
  static constexpr Millis longest = 1s;

  Millis das = 167ms;
  Millis arr = 33ms;
  Millis soft_drop = 25ms;

  friend bool operator==(const Handling&, const Handling&) = default;
};

/// A race is won by time, and counts only if its goal is reached. Other modes go by score.
constexpr bool is_race(const Rules& rules) {
  return rules.line_goal || rules.garbage_goal;
}

Rules rules_for(Mode mode);
std::string_view name_of(Mode mode);
std::optional<Mode> mode_from_name(std::string_view name);

int level_at(const Rules& rules, int lines, Millis time);

/// When the clock next raises the level, in rules where it does.
std::optional<Millis> next_level_time(const Rules& rules, int level);

/// The time that a piece takes to fall one row; zero is instant.
Millis gravity_at(const Rules& rules, int level);

} // namespace linefall
