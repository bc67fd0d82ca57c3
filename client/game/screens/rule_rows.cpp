#include "game/screens/rule_rows.hpp"

#include "wire/rules_text.hpp"

namespace linefall::game {
namespace {

/// A rule that has no effect beside the others is left out. The objective comes with the preset.
bool matters(const RuleField& field, const Rules& rules, Company company) {
  const std::string_view name = field.name;
  if (name == "line_goal" || name == "garbage_goal") {
    return field.get(rules)[0] > 0;
  }
  if (name == "level_grace" || name == "level_time") {
    return rules.levelling == Levelling::by_time;
  }
  if (name == "pausable") {
    return company == Company::alone;
  }
  if (name == "combo_attack" && rules.combos != Combos::table) {
    return false;
  }
  const bool about_attacks =
      field.group >= RuleGroup::attack && name != "starting_garbage" && name != "back_to_back";
  return name != "objective" && (has_attacks(rules) || !about_attacks);
}

/// The numbers that the row has been given, if it has been changed.
std::optional<Result<std::vector<int>>> draw_rule(Ui& ui, const Rect& rect, const RuleField& field,
                                                  const RuleValue& value) {
  const std::string_view label = tr(field.label);
  int number = value[0];
  switch (field.kind) {
  case RuleKind::list: {
    constexpr std::size_t longest = 60;
    const auto text = typed_row(ui, rect, label, value_text(field, value), longest);
    return text ? std::optional{parse_numbers(label, *text)} : std::nullopt;
  }
  case RuleKind::toggle: {
    bool on = number != 0;
    switch_row(ui, rect, label, on);
    number = on ? 1 : 0;
    break;
  }
  case RuleKind::choice: {
    std::vector<std::string> labels;
    for (const RuleChoice& choice : field.choices) {
      labels.emplace_back(tr(choice.label));
    }
    choice_row(ui, rect, label, number, labels);
    break;
  }
  case RuleKind::number: {
    const RuleRange& range = field.range;
    const int scale = range.unit == " s" ? 1000 : 1;
    const bool is_goal = field.name == "line_goal" || field.name == "garbage_goal";
    if (int shown = number / scale;
        number_row(ui, rect, label, shown,
                   {is_goal ? 1 : range.least / scale, range.most / scale, range.step / scale,
                    tr(range.unit), tr(range.zero)})) {
      number = shown * scale;
    }
  }
  }
  return number == value[0] ? std::nullopt
                            : std::optional<Result<std::vector<int>>>{std::vector{number}};
}

void change_rule(Ui& ui, Rules& rules, const RuleField& field,
                 const Result<std::vector<int>>& numbers) {
  Rules changed = rules;
  auto problem = numbers ? set_rule(changed, field, *numbers) : numbers.problem();
  if (field.name == "garbage_goal") { // As many rows show as the mode has, or else all of them.
    changed.starting_garbage =
        std::min(changed.garbage_goal.value_or(0), rules_for(Mode::dig).starting_garbage);
  }
  problem = problem ? problem : check_rules(changed);
  ui.refusal = problem;
  rules = problem ? rules : changed;
}

} // namespace

RuleGroup choose_rule_group(Ui& ui, Rect& body, int& tab) {
  // In the order of RuleGroup.
  const std::array labels{tr("Game"), tr("Pieces"), tr("Speed"), tr("Attack"), tr("Garbage")};
  tabs(ui, body.cut_top(ui.px(44), ui.px(10)), tab, labels);
  return static_cast<RuleGroup>(tab);
}

void draw_rule_rows(Ui& ui, List& list, Rules& rules, RuleGroup group, Company company,
                    bool all_rules) {
  const Rules before = rules;
  for (const RuleField& field : rule_fields()) {
    if (field.group != group || !matters(field, before, company) ||
        !(all_rules || field.in_first_release())) {
      continue;
    }
    if (const auto numbers = draw_rule(ui, list.row(), field, field.get(rules))) {
      change_rule(ui, rules, field, *numbers);
    }
    ui.hint(tr(field.hint));
  }
}

} // namespace linefall::game
