// How a player's practice has gone: their drills, their sprints, and whom they spar with.
#pragma once

#include "ai/players.hpp"
#include "game/settings/document.hpp"

#include <map>

namespace linefall::game {

struct DrillCount {
  int done = 0;
  int tried = 0;

  friend auto operator<=>(const DrillCount&, const DrillCount&) = default;
};

struct SprintRun {
  Millis date{}; ///< Since 1970.
  Millis time{};
  int pieces = 0;
  int keys = 0;
  int faults = 0;

  friend auto operator<=>(const SprintRun&, const SprintRun&) = default;
};

struct Sparring {
  static constexpr int longest = 10;

  ai::AutoPlayer bot{.player = ai::Player::beginner, .pieces_per_second = 0.5};
  Mode mode = Mode::league;
  int first_to = 3;
  bool follows = false; ///< The bot's level follows the player's.

  friend bool operator==(const Sparring&, const Sparring&) = default;
};

struct Progress {
  static constexpr std::size_t most_runs = 1000;

  std::map<std::string, DrillCount> drills;       ///< By name.
  std::map<Mode, std::vector<SprintRun>> sprints; ///< The oldest first.
  Sparring sparring;

  /// Past `most_runs` of a mode, the oldest goes.
  void add(Mode mode, const SprintRun& run);
  /// Takes in the runs and the higher counts of another copy.
  void merge(const Progress& other);

  friend bool operator==(const Progress&, const Progress&) = default;
};

Progress read_progress(std::string_view text, std::vector<Mistake>& mistakes);
std::string progress_text(const Progress& progress);

} // namespace linefall::game
