// The menu over a round. A solo game waits beneath it; any other goes on.
#include "game/screens/play_hud.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/widgets.hpp"

namespace linefall::game {
namespace {

class PauseScreen final : public Screen {
public:
  PauseScreen() : Screen{Scope::round} {}

  std::string_view name() const override { return "Paused"; }
  bool see_through() const override { return true; }

  void browser_back(Context& context) override { context.screens.leave(Scope::room); }

  void update(Context& context) override {
    if (!context.connection->round_running()) {
      context.screens.pop();
    }
  }

  bool take(Context& context, const Stroke& stroke) override {
    const auto control = context.pressed(stroke);
    const bool restarts = control == Control::restart && is_solo(context);
    if (restarts) {
      context.play_again();
    } else if (control == Control::pause) {
      context.screens.pop();
    }
    return restarts || control == Control::pause;
  }

  void draw(Context& context, Ui& ui) override {
    const bool solo = is_solo(context);
    ServerConnection& connection = *context.connection;
    const bool playing = connection.display && connection.display->playing();
    const bool targets = playing && connection.session().round()->entrants().size() > 2 &&
                         has_attacks(connection.session().round()->rules());
    Rect column = ui.canvas.bounds().centred(ui.px(250), ui.px(400));
    ui.canvas.text(solo ? "PAUSED" : "MENU", column.cut_top(ui.px(48)),
                   {ui.px(44), theme::text, Face::display, Align::centre, 0.1F});
    const std::string_view warning = playing && connection.in_quick_match()
                                         ? connection.session().room()->ranked_set()
                                               ? "The round goes on. Leaving loses the set."
                                               : "The round goes on. Leaving loses it."
                                         : "The round goes on";
    fitted_text(ui.canvas, solo ? "" : warning, column.cut_top(ui.px(26), ui.px(8)),
                small_style(ui, theme::warning, Align::centre));
    const auto item = [&](std::string_view label, Emphasis emphasis = Emphasis::plain) {
      return button(ui, column.cut_top(ui.px(targets ? 38 : 44), ui.px(7)), label, emphasis,
                    label.substr(0, label.find(':')));
    };
    if (item("Resume", Emphasis::primary)) {
      context.screens.pop();
    }
    if (solo && item("Restart")) {
      context.play_again();
    }
    if (!solo && item("Room and chat")) {
      context.screens.pop();
      context.screens.push(room_screen());
    }
    if (targets && item(targeting_label(connection.targeting))) {
      connection.set_targeting(after(connection.targeting));
    }
    if (playing && item("Auto Mode")) {
      context.toggle_auto_mode();
      context.screens.pop();
    }
    if (item("Settings")) {
      context.screens.push(settings_screen());
    }
    if (item("Help")) {
      open_help(context);
    }
    if (item(solo ? "Quit this game" : "Leave the room", Emphasis::danger)) {
      context.screens.leave(Scope::room);
    }
  }

private:
  static bool is_solo(const Context& context) {
    return context.connection->in_solo_room() && context.connection->seated();
  }
};

} // namespace

ScreenPointer pause_screen() {
  return std::make_unique<PauseScreen>();
}

void pause_if_playing(Context& context) {
  const Screen& top = context.screens.top();
  if (top.scope() == Scope::round && top.live() && context.connection->round_running()) {
    context.screens.push(pause_screen());
  }
}

} // namespace linefall::game
