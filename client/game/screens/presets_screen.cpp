// The player's own presets: saving a room's rules, adding one from a link, and choosing one.
#include "game/play/round_text.hpp"
#include "game/screens/room_settings.hpp"
#include "game/screens/screens.hpp"

namespace linefall::game {
namespace {

class PresetsScreen final : public Screen {
public:
  using Screen::Screen;

  std::string_view name() const override { return translatable("Your presets"); }
  void suspend(Context& /*context*/) override { saved_.reset(); }

  void draw(Context& context, Ui& ui) override {
    if (!saved_) {
      saved_ = context.presets.load();
    }
    const Page page{ui, tr(name()), ""};
    List list{ui, "presets", page.body};
    draw_saved(context, ui, list);
    if (scope() == Scope::room) {
      list.heading(tr("Save this room's rules"));
      if (field_with_button(ui, list.row(), name_, {"", tr("A name for them"), preset_name_limit},
                            tr("Save"))) {
        save_rules_of_room(context);
      }
    }
    list.heading(tr("Open one that was shared"));
    if (field_with_button(ui, list.row(), link_, {"", tr("Paste its link"), preset_link_limit},
                          tr("Open"))) {
      if (auto preset = parse_preset(link_)) {
        link_.clear();
        context.screens.push(preset_screen(std::move(*preset), scope()));
      } else {
        context.refuse(preset.why());
      }
    }
  }

private:
  void draw_saved(Context& context, Ui& ui, List& list) const {
    if (saved_->problem) {
      list.note(printable(saved_->problem->why), theme::warning);
    } else if (saved_->presets.empty()) {
      list.note(tr("None yet. A room's rules can be saved here, from its Rules."));
    }
    for (std::size_t index = 0; const Preset& preset : saved_->presets) {
      const Rect rect = list.row();
      const Response response = ui.widget("preset " + std::to_string(index++), preset.name, rect);
      Rect line = card(ui, rect, response);
      tag(ui, line, title_of(preset.rules.mode), colour_of(emblem_of(preset.rules.mode)));
      ui.canvas.text(preset.name, line, display_style(ui.px(18)));
      if (response.activated) {
        context.screens.push(preset_screen(preset, scope()));
      }
    }
  }

  void save_rules_of_room(Context& context) {
    Preset preset = preset_of(context.connection->session().room()->settings());
    preset.name = trimmed(name_);
    const auto problem = check_text(preset.name, preset_name_limit);
    const auto saved_as = problem ? Result<std::string>{*problem} : context.presets.add(preset);
    saved_as ? context.tell(tr("Saved as {}", *saved_as)) : context.refuse(saved_as.why());
    name_ = saved_as ? "" : name_;
    saved_.reset();
  }

  std::optional<ReadPresets> saved_;
  std::string name_;
  std::string link_;
};

} // namespace

ScreenPointer presets_screen(Scope scope) {
  return std::make_unique<PresetsScreen>(scope);
}

} // namespace linefall::game
