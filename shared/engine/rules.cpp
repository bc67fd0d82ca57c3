#include "engine/rules.hpp"

namespace linefall {
namespace {

constexpr std::array<std::string_view, all_modes.size()> mode_names{"marathon", "sprint", "ultra",
                                                                    "dig",      "versus", "simple"};

constexpr int lines_per_level = 10;
constexpr Millis level_grace = 60s;
constexpr Millis time_per_level = 20s;
constexpr std::array row_times{1000, 793, 618, 473, 355, 262, 190, 135, 94, 64,
                               43,   28,  18,  11,  7,   4,   3,   1,   0};

} // namespace

Rules rules_for(Mode mode) {
  Rules rules;
  rules.mode = mode;
  switch (mode) {
  case Mode::marathon:
    rules.scoring = Scoring::classic;
    rules.levelling = Levelling::by_lines;
    rules.previews = 3;
    rules.clear_time = 300ms;
    break;
  case Mode::sprint:
    rules.line_goal = 40;
    break;
  case Mode::ultra:
    rules.levelling = Levelling::by_lines;
    rules.time_goal = 2min;
    break;
  case Mode::dig:
    rules.starting_garbage = 10;
    rules.garbage_goal = 10;
    break;
  case Mode::versus:
    rules.levelling = Levelling::by_time;
    rules.pausable = false;
    rules.piece_limit = 20s;
    rules.attack_ramp_from = 3min;
    break;
  case Mode::simple:
    rules.scoring = Scoring::plain;
    rules.randomizer = Randomizer::independent;
    rules.kicks = Kicks::sideways;
    rules.previews = 1;
    rules.hold = false;
    rules.half_turn = false;
    rules.row_time = 600ms;
    rules.lock_delay = std::nullopt;
    break;
  }
  return rules;
}

std::string_view name_of(Mode mode) {
  return mode_names[index_of(mode)];
}

std::optional<Mode> mode_from_name(std::string_view name) {
  for (const Mode mode : all_modes) {
    if (name_of(mode) == name) {
      return mode;
    }
  }
  return std::nullopt;
}

int level_at(const Rules& rules, int lines, Millis time) {
  switch (rules.levelling) {
  case Levelling::by_lines:
    return rules.start_level + lines / lines_per_level;
  case Levelling::by_time:
    return rules.start_level + static_cast<int>(std::max(time - level_grace, 0ms) / time_per_level);
  case Levelling::fixed:
    break;
  }
  return rules.start_level;
}

std::optional<Millis> next_level_time(const Rules& rules, int level) {
  if (rules.levelling != Levelling::by_time) {
    return std::nullopt;
  }
  return level_grace + (level - rules.start_level + 1) * time_per_level;
}

Millis gravity_at(const Rules& rules, int level) {
  const int last = static_cast<int>(row_times.size());
  return rules.row_time.value_or(Millis{row_times[std::clamp(level, 1, last) - 1]});
}

} // namespace linefall
