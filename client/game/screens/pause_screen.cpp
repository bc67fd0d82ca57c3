// The menu over a round. A game that the player has alone waits beneath it; any other goes on.
#include "game/screens/play_hud.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/widgets.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

struct PauseItem {
  std::string_view key;
  std::string label;
  std::function<void()> act;
  Emphasis emphasis = Emphasis::plain;
};

std::vector<PauseItem> pause_items(Context& context) {
  ServerConnection& connection = *context.connection;
  Screens& screens = context.screens;
  const bool playing = connection.display && connection.display->playing();
  const bool solo = connection.in_solo_room() && connection.seated();
  std::vector<PauseItem> items;
  const auto add = [&](std::string_view label, std::function<void()> act,
                       Emphasis emphasis = Emphasis::plain) {
    items.push_back({label, std::string{label}, std::move(act), emphasis});
  };
  const auto replace_with = [&screens](ScreenPointer (*screen)()) {
    return [&screens, screen] {
      screens.pop();
      screens.push(screen());
    };
  };
  add(
      tr("Resume"), [&screens] { screens.pop(); }, Emphasis::primary);
  if (connection.plays_alone()) {
    add(tr("Restart"), [&context] { context.play_again(); });
  }
  if (!solo && connection.shared) {
    add(tr("Chat"), replace_with(chat_screen));
  }
  if (!solo) {
    add(tr("Room"), replace_with(room_screen));
  }
  if (playing && connection.session().round()->entrants().size() > 2 &&
      has_attacks(connection.session().round()->rules())) {
    items.push_back({"targeting", targeting_label(connection.targeting), [&connection] {
                       connection.set_targeting(targeting_after(connection.targeting));
                     }});
  }
  if (playing && allows_auto_mode(connection)) {
    add(tr("Auto Mode"), [&context] {
      context.toggle_auto_mode();
      context.screens.pop();
    });
  }
  add(tr("Settings"), [&screens] { screens.push(settings_screen()); });
  add(tr("Help"), [&context] { open_help(context); });
  add(
      connection.plays_alone() ? tr("Quit this game") : tr("Leave the room"),
      [&screens] { screens.leave(Scope::room); }, Emphasis::danger);
  return items;
}

std::string_view warning_for(const ServerConnection& connection) {
  if (!connection.in_quick_match() || !connection.display || !connection.display->playing()) {
    return tr("The round goes on");
  }
  return connection.session().room()->ranked_set() ? tr("The round goes on. Leaving loses the set.")
                                                   : tr("The round goes on. Leaving loses it.");
}

class PauseScreen final : public Screen {
public:
  PauseScreen() : Screen{Scope::round} {}

  std::string_view name() const override { return translatable("Paused"); }
  bool see_through() const override { return true; }

  void browser_back(Context& context) override { context.screens.leave(Scope::room); }

  void update(Context& context) override {
    if (!context.connection->round_running()) {
      context.screens.pop();
    }
  }

  bool take(Context& context, const Stroke& stroke) override {
    const auto control = context.pressed(stroke);
    const bool restarts = control == Control::restart && context.connection->plays_alone();
    if (restarts) {
      context.play_again();
    } else if (control == Control::pause) {
      context.screens.pop();
    }
    return restarts || control == Control::pause;
  }

  void draw(Context& context, Ui& ui) override {
    const ServerConnection& connection = *context.connection;
    const bool waits =
        connection.plays_alone() && connection.display && connection.display->playing();
    const std::vector<PauseItem> items = pause_items(context);
    const float head = ui.px(ui.area.h < ui.px(480) ? 56 : 82);
    const float pitch =
        std::min(ui.px(51), std::floor((ui.area.h - head - ui.px(8)) / real(items.size())));
    Rect column =
        ui.above_toasts(ui.canvas.bounds().centred(ui.px(270), head + pitch * real(items.size())));
    Rect heading = column.cut_top(head).inset(-ui.px(50), 0);
    fitted_text(ui.canvas, waits ? tr("PAUSED") : tr("MENU"),
                heading.cut_top(std::round(head * 0.6F)),
                {std::round(head * 0.54F), theme::text, Face::display, Align::centre, 0.1F});
    fitted_text(ui.canvas, waits ? "" : warning_for(connection), heading,
                small_style(ui, theme::warning, Align::centre));
    const float gap = std::round(pitch / 7);
    for (const PauseItem& item : items) {
      if (button(ui, column.cut_top(pitch - gap, gap), item.label, item.emphasis, item.key)) {
        item.act();
      }
    }
  }
};

} // namespace

void pause_if_playing(Context& context) {
  const Screen& top = context.screens.top();
  if (top.scope() == Scope::round && top.live() && context.connection->round_running()) {
    context.screens.push(std::make_unique<PauseScreen>());
  }
}

} // namespace linefall::game
