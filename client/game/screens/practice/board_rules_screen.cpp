// The rules of a practice board.
#include "game/play/round_text.hpp"
#include "game/screens/practice/practice_screens.hpp"
#include "game/screens/rule_rows.hpp"
#include "wire/rules_text.hpp"

namespace linefall::game {
namespace {

/// Its changes are made together when it closes, so that one undo takes them back.
class BoardRulesScreen final : public Screen {
public:
  explicit BoardRulesScreen(practice::Board& board)
      : Screen{Scope::menu}, board_{board}, rules_{board.rules()} {}

  std::string_view name() const override { return translatable("Board rules"); }

  void back(Context& context) override {
    if (rules_ != board_.rules()) {
      board_.set_rules(rules_);
    }
    context.screens.pop();
  }

  void draw(Context& context, Ui& ui) override {
    Page page{ui, tr("Rules"),
              differences_from_mode(rules_).empty() ? "" : tr("Changed from the mode's")};
    const RuleGroup group = choose_rule_group(ui, page.body, tab_);
    List list{ui, std::to_string(tab_), page.body};
    if (group == RuleGroup::goal) {
      draw_starting_points(context, ui, list);
    }
    draw_rule_rows(ui, list, rules_, group, Company::with_others);
  }

private:
  void draw_starting_points(const Context& context, Ui& ui, List& list) {
    if (!presets_) {
      presets_ = context.presets.load().presets;
    }
    std::vector<std::string> names;
    names.reserve(all_modes.size() + presets_->size());
    for (const Mode mode : all_modes) {
      names.push_back(title_of(mode));
    }
    for (const Preset& preset : *presets_) {
      names.push_back(preset.name);
    }
    if (choice_row(ui, list.row(), tr("Mode or preset"), choice_, names)) {
      const auto index = static_cast<std::size_t>(choice_);
      rules_ = index < all_modes.size() ? rules_for(all_modes[index])
                                        : (*presets_)[index - all_modes.size()].rules;
    }
    ui.hint(tr("Sets every rule. Your stack stays, unless the rules deal another way."));
  }

  practice::Board& board_;
  Rules rules_;
  std::optional<std::vector<Preset>> presets_;
  int choice_ = static_cast<int>(rules_.mode);
  int tab_ = 0;
};

} // namespace

ScreenPointer board_rules_screen(practice::Board& board) {
  return std::make_unique<BoardRulesScreen>(board);
}

} // namespace linefall::game
