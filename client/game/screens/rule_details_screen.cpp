// Every rule of a room, one by one, and the board that its rounds start from.
#include "game/screens/rule_rows.hpp"
#include "game/screens/screens.hpp"
#include "wire/rules_text.hpp"

namespace linefall::game {
namespace {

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
    tabs(ui, body.cut_top(ui.px(44), ui.px(10)), tab_, rule_group_names);
    List list{ui, rule_group_names[tab_], body};
    const auto group = static_cast<RuleGroup>(tab_);
    draw_rule_rows(ui, list, preset.rules, group, company_in(context), all_rules);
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
