// Watching a replay. The keys that work the menus work it too, so a gamepad needs no more buttons.
#include "game/play/chrome.hpp"
#include "game/play/stage.hpp"
#include "game/replays/transport.hpp"
#include "game/screens/screens.hpp"

namespace linefall::game {
namespace {

constexpr Millis seek_stride = 5s;

class ReplayScreen final : public Screen {
public:
  explicit ReplayScreen(Projector projector)
      : Screen{Scope::menu}, projector_{std::move(projector)} {}

  std::string_view name() const override { return "Replay"; }
  bool live() const override { return projector_.running(); }
  void update(Context& context) override { projector_.update(context.now, context.cues); }

  bool take(Context& context, const Stroke& stroke) override {
    const auto control = context.pressed(stroke);
    const Nav nav = nav_for(stroke.source);
    return control && (nav == Nav::none || nav == Nav::erase) && obey(context, *control);
  }

  void draw(Context& context, Ui& ui) override {
    steer(ui.event().nav, context.cues);
    draw_transport(ui, projector_, context.cues);
    const Scene scene = projector_.scene();
    const auto [clicked, board] =
        draw_stage(ui, scene, chrome(ui.device()), context.settings().bindings, context.look(),
                   Viewer::spectator, transport_height(ui));
    if (board) {
      projector_.follow(scene.boards[*board].id);
    }
    if (clicked == Control::help) {
      open_help(context);
    } else if (clicked) {
      obey(context, *clicked);
    }
  }

private:
  Chrome chrome(Device device) const {
    const bool running = projector_.running();
    Chrome chrome{.status = "Replay",
                  .status_colour = theme::gold,
                  .listed = {{running ? "Pause" : "Play", Control::start,
                              device == Device::keyboard ? "Space" : "0"},
                             {running ? "Seek" : "Step", Control::left, "← →"},
                             {"Speed", Control::left, "↑ ↓"}},
                  .auto_button = {"Start over", Control::restart},
                  .menu_button = {"Back", Control::back}};
    if (projector_.replay().boards.size() > 1) {
      chrome.listed.push_back(
          {"Next board", Control::next_targeting, device == Device::keyboard ? "Tab" : ""});
      chrome.round_button = {"Next board", Control::next_targeting};
    }
    return chrome;
  }

  void steer(Nav nav, Cues& cues) {
    const int direction = nav == Nav::right || nav == Nav::up ? 1 : -1;
    if (nav == Nav::confirm) {
      projector_.toggle_running();
    } else if (nav == Nav::next) {
      projector_.follow_next();
    } else if (nav == Nav::up || nav == Nav::down) {
      projector_.change_speed(direction);
    } else if ((nav == Nav::left || nav == Nav::right) && projector_.running()) {
      projector_.seek(projector_.time() + direction * seek_stride);
    } else if (nav == Nav::left || nav == Nav::right) {
      projector_.step(direction, cues);
    }
  }

  bool obey(Context& context, Control control) {
    if (control == Control::pause || control == Control::hard_drop) {
      projector_.toggle_running();
    } else if (control == Control::restart) {
      projector_.seek(0ms);
      if (!projector_.running()) {
        projector_.toggle_running();
      }
    } else if (control == Control::next_targeting) {
      projector_.follow_next();
    } else if (control == Control::back) {
      context.screens.pop();
    } else {
      return false;
    }
    return true;
  }

  Projector projector_;
};

} // namespace

void watch_replay(Context& context, Replay replay) {
  if (first_difference(replay)) {
    context.refuse("this replay does not end as it was recorded, so it may show another game");
  }
  context.screens.push(std::make_unique<ReplayScreen>(
      Projector{std::move(replay), context.shown_name(), context.now}));
}

} // namespace linefall::game
