#include "wire/rules_wire.hpp"

#include "wire/fields.hpp"
#include "wire/sentence_wire.hpp"
#include "wire/text.hpp"

namespace linefall {

pb::Rules to_wire(const Rules& rules) {
  pb::Rules out;
  out.set_mode(std::string{name_of(rules.mode)});
  for (const RuleField& field : rule_fields()) {
    field.write(out, field.get(rules));
  }
  return out;
}

std::optional<Problem> set_rule(Rules& rules, const RuleField& field,
                                std::span<const int> numbers) {
  if (const std::size_t most = field.get(rules).size(); numbers.empty() || numbers.size() > most) {
    return Problem{fmt::format("{} has {} numbers, and must have {}", field.name, numbers.size(),
                               most == 1 ? "1" : fmt::format("1 to {}", most))};
  }
  const int first = field.kind == RuleKind::choice ? 1 : 0; // As the protocol counts.
  FieldReader read;
  RuleValue value;
  for (const int number : numbers) {
    value.push_back(
        read.number(field.name, number + first, field.range.least + first, field.most() + first) -
        first);
  }
  const auto checked = read.finish(value);
  if (!checked) {
    return checked.problem();
  }
  field.set(rules, value);
  return std::nullopt;
}

std::optional<Problem> check_rules(const Rules& rules) {
  const int goals = (rules.line_goal ? 1 : 0) + (rules.garbage_goal ? 1 : 0);
  if (goals != (goes_by_time(rules) ? 1 : 0)) {
    return problem_of(goes_by_time(rules) ? sentence("goal_needed") : sentence("goal_not_allowed"));
  }
  FieldReader read;
  const int rows_shown =
      std::min(rules.garbage_goal.value_or(0), rules_for(Mode::dig).starting_garbage);
  const auto rows = read.finish(
      read.number("starting_garbage", rules.starting_garbage, rows_shown, max_starting_garbage));
  return rows ? std::nullopt : std::optional{rows.problem()};
}

Result<Rules> from_wire(const pb::Rules& in) {
  const auto mode = in.mode().empty() ? Mode::versus : parse_mode(in.mode());
  if (!mode) {
    return mode.problem();
  }
  Rules rules = rules_for(*mode);
  for (const RuleField& field : rule_fields()) {
    const std::vector<int> numbers = field.read(in);
    if (const auto problem = numbers.empty() ? std::nullopt : set_rule(rules, field, numbers)) {
      return *problem;
    }
  }
  const auto problem = check_rules(rules);
  return problem ? Result<Rules>{*problem} : rules;
}

bool known_to_first_release(const Rules& rules) {
  const Rules usual = rules_for(rules.mode);
  return rules.mode <= Mode::simple && rules.randomizer != Randomizer::double_bag &&
         std::ranges::all_of(rule_fields(), [&](const RuleField& field) {
           return field.get(rules) == field.get(usual) || field.in_first_release();
         });
}

pb::Rules first_release_part(const pb::Rules& in) {
  pb::Rules out;
  out.set_mode(in.mode());
  for (const RuleField& field : rule_fields()) {
    if (const std::vector<int> numbers = field.read(in);
        field.in_first_release() && !numbers.empty()) {
      field.write(out, rule_value(numbers[0]));
    }
  }
  return out;
}

pb::StartingBoard to_wire(const StartingBoard& start) {
  pb::StartingBoard out;
  write(start.stack, 0, *out.mutable_rows());
  out.set_queue(letters_of(start.queue));
  out.set_hold(letters_of(start.hold));
  return out;
}

Result<SharedStart> from_wire(const pb::StartingBoard& in) {
  FieldReader read;
  read.number("the count of starting rows", in.rows_size(), 0, well_height);
  const auto queue = read.pieces<StartingBoard::longest_queue>(in.queue());
  StartingBoard start{.stack = read.stack(in.rows()),
                      .queue = {queue.begin(), queue.end()},
                      .hold = read.optional_piece(in.hold())};
  if (full_rows(start.stack.grid()) != 0) {
    read.fail("a starting row is full");
  }
  return read.finish(start == StartingBoard{} ? SharedStart{}
                                              : std::make_shared<StartingBoard>(std::move(start)));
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
