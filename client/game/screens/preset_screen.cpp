// One preset: what it changes, and playing, saving, sharing or deleting it.
#include "game/screens/navigation.hpp"
#include "game/screens/room_settings.hpp"
#include "game/screens/screens.hpp"

namespace linefall::game {
namespace {

/// With no server to lead to it is only the text, which any Linefall opens when it is pasted.
std::string link_to(const Context& context, const Preset& preset) {
  const auto link = context.play_link();
  return (link ? *link + "#" : "") + text_of(preset);
}

class PresetScreen final : public Screen {
public:
  PresetScreen(Preset preset, Scope scope) : Screen{scope}, preset_{std::move(preset)} {}

  std::string_view name() const override { return translatable("Preset"); }

  void draw(Context& context, Ui& ui) override {
    if (!saved_) {
      saved_ = std::ranges::any_of(context.presets.load().presets, [&](const Preset& each) {
        return each.name == preset_.name && each.same_rules_as(preset_);
      });
    }
    const Page page{ui, preset_.name, ""};
    List list{ui, "preset", page.body};
    const bool with_others = scope() == Scope::room && !context.connection->in_solo_room();
    const Company company = with_others ? Company::with_others : Company::alone;
    draw_rules_summary(ui, list, preset_, company);
    scope() == Scope::room ? draw_use_in_room(context, ui, list, company)
                           : draw_ways_to_play(context, ui, list);
    const Rect line = list.row();
    if (button(ui, line.column(0, 2, ui.px(6)), tr("Copy its link"))) {
      context.copied = link_to(context, preset_);
      context.tell(tr("Copied the link"));
    }
    ui.hint(tr("Whoever opens it sees these rules, and can save them."));
    draw_keeping(context, ui, line.column(1, 2, ui.px(6)));
  }

private:
  void draw_use_in_room(Context& context, Ui& ui, List& list, Company company) const {
    ServerConnection& connection = *context.connection;
    if (!connection.is_host() ||
        !button(ui, list.row(50), tr("Use in this room"), Emphasis::primary)) {
      return;
    }
    if (!connection.server_has(feature::rules) &&
        (preset_.start || !known_to_first_release(preset_.rules))) {
      return context.refuse(tr("this server is too old for these rules"));
    }
    connection.ask([&](pb::ClientMessage& message) {
      apply_preset(preset_, company, *message.mutable_configure());
    });
    context.screens.pop();
    context.screens.pop(); // The list of presets.
  }

  void draw_ways_to_play(Context& context, Ui& ui, List& list) const {
    if (button(ui, list.row(50), has_attacks(preset_.rules) ? tr("Play against a bot") : tr("Play"),
               Emphasis::primary)) {
      play_preset(context, preset_);
    }
    if ((context.launch.home || scope() == Scope::server) &&
        button(ui, list.row(), tr("Open a room with it"))) {
      open_room_with(context, preset_);
    }
  }

  void draw_keeping(Context& context, Ui& ui, const Rect& rect) {
    if (*saved_) {
      if (confirmed_button(ui, rect, tr("Delete"), tr("Delete it?"))) {
        const auto problem = context.presets.remove(preset_.name);
        problem ? context.refuse(problem->why) : context.screens.pop();
      }
    } else if (button(ui, rect, tr("Save"))) {
      const auto saved_as = context.presets.add(preset_);
      saved_as ? context.tell(tr("Saved as {}", preset_.name = *saved_as))
               : context.refuse(saved_as.why());
      saved_.reset();
    }
  }

  Preset preset_;
  std::optional<bool> saved_;
};

} // namespace

ScreenPointer preset_screen(Preset preset, Scope scope) {
  return std::make_unique<PresetScreen>(std::move(preset), scope);
}

} // namespace linefall::game
