#include "wire/rules_wire.hpp"

#include "wire/fields.hpp"
#include "wire/text.hpp"

namespace linefall {

pb::Rules to_wire(const Rules& rules) {
  pb::Rules out;
  out.set_mode(std::string{name_of(rules.mode)});
  out.set_start_level(rules.start_level);
  out.set_previews(rules.previews);
  out.set_hold(rules.hold);
  out.set_half_turn(rules.half_turn);
  out.set_randomizer(enum_to_wire<pb::Randomizer>(rules.randomizer));
  out.set_lock_delay(to_wire(rules.lock_delay.value_or(0ms)));
  out.set_clear_time(to_wire(rules.clear_time));
  out.set_starting_garbage(rules.starting_garbage);
  out.set_garbage_delay(to_wire(rules.garbage_delay));
  out.set_garbage_cap(rules.garbage_cap);
  out.set_attack_percent(rules.attack_percent);
  return out;
}

Result<Rules> from_wire(const pb::Rules& in) {
  const auto mode = in.mode().empty() ? Mode::versus : parse_mode(in.mode());
  if (!mode) {
    return mode.problem();
  }
  Rules rules = rules_for(*mode);
  pb::Rules full = to_wire(rules);
  full.MergeFrom(in);

  FieldReader read;
  rules.start_level = read.number("start_level", full.start_level(), 1, max_start_level);
  rules.previews = read.number("previews", full.previews(), 0, max_previews);
  rules.hold = full.hold();
  rules.half_turn = full.half_turn();
  rules.randomizer = read.choice("randomizer", full.randomizer(), Randomizer::independent);
  const Millis lock_delay{read.number("lock_delay", full.lock_delay(), 0, max_lock_delay)};
  rules.lock_delay = lock_delay > 0ms ? std::optional{lock_delay} : std::nullopt;
  rules.clear_time = Millis{read.number("clear_time", full.clear_time(), 0, max_clear_time)};
  rules.starting_garbage = read.number("starting_garbage", full.starting_garbage(),
                                       rules.garbage_goal.value_or(0), max_starting_garbage);
  rules.garbage_delay =
      Millis{read.number("garbage_delay", full.garbage_delay(), 0, max_garbage_delay)};
  rules.garbage_cap = read.number("garbage_cap", full.garbage_cap(), 1, well_height);
  rules.attack_percent =
      read.number("attack_percent", full.attack_percent(), 0, max_attack_percent);
  return read.finish(rules);
}

Result<Rules> with_handicap(Rules rules, const pb::Handicap& handicap) {
  FieldReader read;
  const int percent =
      read.number("attack_percent", handicap.has_attack_percent() ? handicap.attack_percent() : 100,
                  0, max_attack_percent);
  const int rows = read.number("extra_garbage", handicap.extra_garbage(), 0, max_starting_garbage);
  const int levels = read.number("extra_levels", handicap.extra_levels(), 0, max_start_level - 1);
  rules.attack_percent = std::min(rules.attack_percent * percent / 100, max_attack_percent);
  rules.starting_garbage = std::min(rules.starting_garbage + rows, max_starting_garbage);
  rules.start_level = std::min(rules.start_level + levels, max_start_level);
  return read.finish(rules);
}

Result<Mode> parse_mode(std::string_view name) {
  if (const auto mode = mode_from_name(name)) {
    return *mode;
  }
  std::string why = in_quotes(name) + " is not a mode; the modes are";
  for (const Mode mode : all_modes) {
    why.append(mode == all_modes.front() ? " " : ", ").append(name_of(mode));
  }
  return Problem{why};
}

} // namespace linefall
