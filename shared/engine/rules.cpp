#include "engine/rules.hpp"

#include "engine/scoring.hpp"

#include <algorithm>
#include <span>

namespace linefall {
namespace {

constexpr std::array<std::string_view, all_modes.size()> mode_names{
    "marathon", "sprint",   "ultra",     "dig",   "versus", "simple",
    "league",   "sprint20", "sprint100", "dig18", "dig100"};

constexpr int lines_per_level = 10;
constexpr int dig_rows_shown = 10;
constexpr std::array row_times{1000, 793, 618, 473, 355, 262, 190, 135, 94, 64,
                               43,   28,  18,  11,  7,   4,   3,   1,   0};

void make_sprint(Rules& rules, int lines) {
  rules.objective = Objective::fastest;
  rules.line_goal = lines;
}

void make_dig(Rules& rules, int rows) {
  rules.objective = Objective::fastest;
  rules.starting_garbage = dig_rows_shown;
  rules.garbage_goal = rows;
}

void make_versus(Rules& rules) {
  rules.objective = Objective::outlast;
  rules.levelling = Levelling::by_time;
  rules.pausable = false;
  rules.piece_limit = 20s;
  rules.attack_growth = 8;
}

} // namespace

Rules rules_for(Mode mode) {
  Rules rules;
  rules.mode = mode;
  switch (mode) {
  case Mode::marathon:
    rules.scoring = Scoring::classic;
    rules.spins = Spins::none;
    rules.back_to_back = false;
    rules.levelling = Levelling::by_lines;
    rules.previews = 3;
    rules.clear_time = 300ms;
    break;
  case Mode::sprint:
    make_sprint(rules, 40);
    break;
  case Mode::sprint20:
    make_sprint(rules, 20);
    break;
  case Mode::sprint100:
    make_sprint(rules, 100);
    break;
  case Mode::ultra:
    rules.levelling = Levelling::by_lines;
    rules.time_goal = 2min;
    break;
  case Mode::dig:
    make_dig(rules, 10);
    break;
  case Mode::dig18:
    make_dig(rules, 18);
    break;
  case Mode::dig100:
    make_dig(rules, 100);
    break;
  case Mode::versus:
    make_versus(rules);
    break;
  case Mode::league:
    make_versus(rules);
    rules.kicks = Kicks::symmetric;
    rules.spins = Spins::all;
    rules.combos = Combos::multiplied;
    rules.all_clear_is_hard = true;
    rules.all_clear_attack = 5;
    rules.surge_from = 4;
    break;
  case Mode::simple:
    rules.scoring = Scoring::plain;
    rules.spins = Spins::none;
    rules.back_to_back = false;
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

Rules with_opponents(Rules rules) {
  const bool attacks_end_it =
      has_attacks(rules) && rules.attack_growth > 0 &&
      rules.attack_growth_from < round_time_limit &&
      scaled_attack(rules.clear_attack.back(), rules, round_time_limit) > 0 &&
      std::ranges::none_of(std::span{rules.clear_attack}.subspan(1),
                           [](int rows) { return rows == 0; });
  if (!rules.time_goal && !attacks_end_it) {
    rules.time_goal = round_time_limit;
  }
  rules.pausable = false;
  return rules;
}

std::string_view name_of(Mode mode) {
  return mode_names[index_of(mode)];
}

std::string_view name_of(Objective objective) {
  return std::array{"outlast", "fastest", "score"}[index_of(objective)];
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
    return rules.start_level +
           static_cast<int>(std::max(time - rules.level_grace, 0ms) / rules.level_time);
  case Levelling::fixed:
    break;
  }
  return rules.start_level;
}

std::optional<Millis> next_level_time(const Rules& rules, int level) {
  if (rules.levelling != Levelling::by_time) {
    return std::nullopt;
  }
  return rules.level_grace + (level - rules.start_level + 1) * rules.level_time;
}

Millis gravity_at(const Rules& rules, int level) {
  const int last = static_cast<int>(row_times.size());
  return rules.row_time.value_or(Millis{row_times[std::clamp(level, 1, last) - 1]});
}

} // namespace linefall
