// Every rule of a room, one by one, and the board that its rounds start from.
#include "game/screens/room_settings.hpp"
#include "game/screens/screens.hpp"
#include "wire/rules_text.hpp"

namespace linefall::game {
namespace {

/// In the order of RuleGroup.
constexpr std::array<std::string_view, 5> tab_names{"Game", "Pieces", "Speed", "Attack", "Garbage"};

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
  int number = value[0];
  switch (field.kind) {
  case RuleKind::list: {
    constexpr std::size_t longest = 60;
    const auto text = typed_row(ui, rect, field.label, value_text(field, value), longest);
    return text ? std::optional{parse_numbers(field.label, *text)} : std::nullopt;
  }
  case RuleKind::toggle: {
    bool on = number != 0;
    switch_row(ui, rect, field.label, on);
    number = on ? 1 : 0;
    break;
  }
  case RuleKind::choice: {
    std::vector<std::string> labels;
    for (const RuleChoice& choice : field.choices) {
      labels.emplace_back(choice.label);
    }
    choice_row(ui, rect, field.label, number, labels);
    break;
  }
  case RuleKind::number: {
    const RuleRange& range = field.range;
    const int scale = range.unit == " s" ? 1000 : 1;
    const bool is_goal = field.name == "line_goal" || field.name == "garbage_goal";
    if (int shown = number / scale;
        number_row(ui, rect, field.label, shown,
                   {is_goal ? 1 : range.least / scale, range.most / scale, range.step / scale,
                    range.unit, range.zero})) {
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

void draw_start(Ui& ui, List& list, SharedStart& start) {
  constexpr std::size_t longest = 400;
  list.heading("Starting board");
  StartText text = text_of(start);
  const auto row = [&](std::string_view label, std::string& part, std::string_view hint) {
    const auto typed = typed_row(ui, list.row(), label, part, longest);
    ui.hint(hint);
    if (typed) {
      part = *typed;
      const auto parsed = parse_start(text);
      parsed ? void(start = *parsed) : void(ui.refusal = parsed.problem());
    }
  };
  row("Stack", text.rows, "Rows from the top, such as ###....###/####..####");
  row("First pieces", text.queue, "Letters, such as TIO. The usual pieces follow.");
  row("Held piece", text.hold, "One letter.");
}

class RuleDetailsScreen final : public RoomSettingsScreen {
public:
  std::string_view name() const override { return "Details"; }

private:
  void edit(Context& context, Ui& ui, Rect body, pb::RoomSettings& settings) override {
    const bool all_rules = context.connection->server_has(feature::rules);
    const Preset before = preset_of(settings);
    Preset preset = before;
    tabs(ui, body.cut_top(ui.px(44), ui.px(10)), tab_, tab_names);
    List list{ui, tab_names[tab_], body};
    const auto group = static_cast<RuleGroup>(tab_);
    for (const RuleField& field : rule_fields()) {
      if (field.group != group || !matters(field, before.rules, company_in(context)) ||
          !(all_rules || field.released())) {
        continue;
      }
      if (const auto numbers = draw_rule(ui, list.row(), field, field.get(preset.rules))) {
        change_rule(ui, preset.rules, field, *numbers);
      }
      ui.hint(field.hint);
    }
    if (group == RuleGroup::goal && all_rules) {
      draw_start(ui, list, preset.start);
    }
    if (!preset.same_rules_as(before)) {
      apply_preset(preset, company_in(context), settings);
    }
  }

  int tab_ = 0;
};

} // namespace

ScreenPointer rule_details_screen() {
  return std::make_unique<RuleDetailsScreen>();
}

} // namespace linefall::game
