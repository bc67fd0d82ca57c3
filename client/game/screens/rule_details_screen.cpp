// Every rule of a room, one by one, and the board that its rounds start from.
#include "game/screens/rule_rows.hpp"
#include "game/screens/screens.hpp"
#include "wire/rules_text.hpp"

namespace linefall::game {
namespace {

void draw_start(Ui& ui, List& list, SharedStart& start) {
  constexpr std::size_t longest = 400;
  list.heading(tr("Starting board"));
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
  // Translators: the blocks on a board.
  row(tr("Stack"), text.rows, tr("Rows from the top, such as ###....###/####..####"));
  row(tr("First pieces"), text.queue, tr("Letters, such as TIO. The usual pieces follow."));
  row(tr("Held piece"), text.hold, tr("One letter."));
}

class RuleDetailsScreen final : public RoomSettingsScreen {
public:
  std::string_view name() const override { return translatable("Details"); }

private:
  void edit(Context& context, Ui& ui, Rect body, pb::RoomSettings& settings) override {
    const bool all_rules = context.connection->server_has(feature::rules);
    const Preset before = preset_of(settings);
    Preset preset = before;
    const RuleGroup group = choose_rule_group(ui, body, tab_);
    List list{ui, std::to_string(tab_), body};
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
