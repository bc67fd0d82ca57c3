// Watching a replay. The keys that work the menus work it too, so a gamepad needs no more buttons.
#include "game/play/hud.hpp"
#include "game/play/knock_outs.hpp"
#include "game/play/play_view.hpp"
#include "game/replays/playback_bar.hpp"
#include "game/screens/screens.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

constexpr Millis seek_stride = 5s;

class ReplayScreen final : public Screen {
public:
  ReplayScreen(ReplayPlayer replay_player, std::string back_label)
      : Screen{Scope::menu}, replay_player_{std::move(replay_player)}, back_label_{
                                                                           std::move(back_label)} {}

  std::string_view name() const override { return translatable("Replay"); }
  bool live() const override { return replay_player_.running(); }
  void update(Context& context) override { replay_player_.update(context.now, context.cues); }

  bool take(Context& context, const Stroke& stroke) override {
    const auto control = context.pressed(stroke);
    const Nav nav = nav_for(stroke.source);
    return control && (nav == Nav::none || nav == Nav::erase) && obey(context, *control);
  }

  void draw(Context& context, Ui& ui) override {
    steer(ui.event().nav, context.cues);
    draw_playback_bar(ui, replay_player_, context.cues);
    Scene scene = replay_player_.scene();
    drop_knocked_out(scene);
    const auto [clicked, board] =
        draw_play_view(ui, scene, hud(ui.device()), context.settings(), context.look(),
                       Viewer::spectator, {.foot = playback_bar_height(ui)});
    if (board) {
      replay_player_.follow(scene.boards[*board].id);
    }
    if (clicked == Control::help) {
      open_help(context);
    } else if (clicked) {
      obey(context, *clicked);
    }
  }

private:
  Hud hud(Device device) const {
    const bool running = replay_player_.running();
    Hud hud{.status = std::string{tr("Replay")},
            .status_colour = theme::gold,
            .listed = {{running ? tr("Pause") : tr_in("a replay", "Play"), Control::start,
                        label_of(device == Device::keyboard ? key_source(Key::space)
                                                            : button_source(0))},
                       {running ? tr("Seek") : tr_in("a replay", "Step"), Control::left, "← →"},
                       {tr("Speed"), Control::left, "↑ ↓"}},
            .auto_button = {std::string{tr("Review")}, Control::coach},
            .round_button = {std::string{tr("Start over")}, Control::restart},
            .menu_button = {back_label_, Control::back}};
    hud.listed.push_back({tr("Review"), Control::coach});
    if (replay_player_.replay().boards.size() > 1) {
      hud.listed.push_back(
          {tr("Next board"), Control::next_targeting, device == Device::keyboard ? "Tab" : ""});
      hud.round_button = {std::string{tr("Next board")}, Control::next_targeting};
    }
    return hud;
  }

  void steer(Nav nav, Cues& cues) {
    const int direction = nav == Nav::right || nav == Nav::up ? 1 : -1;
    if (nav == Nav::confirm) {
      replay_player_.toggle_running();
    } else if (nav == Nav::next) {
      replay_player_.follow_next();
    } else if (nav == Nav::up || nav == Nav::down) {
      replay_player_.change_speed(direction);
    } else if ((nav == Nav::left || nav == Nav::right) && replay_player_.running()) {
      replay_player_.seek(replay_player_.time() + direction * seek_stride);
    } else if (nav == Nav::left || nav == Nav::right) {
      replay_player_.step(direction, cues);
    }
  }

  bool obey(Context& context, Control control) {
    if (control == Control::pause || control == Control::hard_drop) {
      replay_player_.toggle_running();
    } else if (control == Control::restart) {
      replay_player_.seek(0ms);
      if (!replay_player_.running()) {
        replay_player_.toggle_running();
      }
    } else if (control == Control::next_targeting) {
      replay_player_.follow_next();
    } else if (control == Control::coach) {
      // A replay that has been paused is reviewed from the piece that it shows.
      const bool ended = replay_player_.time() == replay_player_.length();
      const auto at =
          ended || replay_player_.running() ? std::nullopt : std::optional{replay_player_.time()};
      context.screens.push(
          review_screen(context, replay_player_.replay(), replay_player_.followed(), at));
    } else if (control == Control::back) {
      context.screens.pop();
    } else {
      return false;
    }
    return true;
  }

  ReplayPlayer replay_player_;
  std::string back_label_; // Empty for no button.
};

} // namespace

void watch_replay(Context& context, Replay replay) {
  if (first_difference(replay)) {
    context.refuse(tr("this replay does not end as it was recorded, so it may show another game"));
  }
  context.screens.push(std::make_unique<ReplayScreen>(
      ReplayPlayer{std::move(replay), context.shown_name(), context.now}, std::string{tr("Back")}));
}

ScreenPointer lone_replay_screen(Replay replay, Millis now) {
  return std::make_unique<ReplayScreen>(ReplayPlayer{std::move(replay), "", now}, "");
}

} // namespace linefall::game
