// A round, for a player and for a spectator: strokes go to the board, and the boards are drawn.
#include "game/play/chrome.hpp"
#include "game/play/scene_painter.hpp"
#include "game/play/verdict.hpp"
#include "game/screens/screens.hpp"

namespace linefall::game {
namespace {

/// How long the verdict lies over the board before the results come.
constexpr Millis verdict_time = 2s;

/// In the order of pb::Targeting, from TARGETING_RANDOM.
constexpr std::array<std::string_view, 4> targeting_names{"Random", "Attackers", "K.O.", "Even"};

class PlayScreen final : public Screen {
public:
  PlayScreen() : Screen{Scope::round} {}

  std::string_view name() const override { return name_; }
  bool live() const override { return true; }
  void notice(const Event& event) override { controller_.notice(event); }
  void suspend(Context& context) override { send(context, controller_.release_all()); }
  void back(Context& context) override { obey(context, Control::back); }

  void update(Context& context) override {
    Visit& visit = *context.visit;
    if (!visit.show) {
      return context.screens.leave(Scope::round);
    }
    if (const Game* game = own_game(context);
        game != nullptr && !visit.session().controls().auto_player) {
      send(context, controller_.catch_up(*game));
    }
    if (const auto ended_at = visit.show->ended_at()) {
      if (visit.session().round()->result()->aborted()) {
        context.screens.leave(Scope::round);
      } else if (context.now - *ended_at >= verdict_time) {
        show_results(context);
      }
    }
    ask_to_follow(visit);
  }

  bool take(Context& context, const Stroke& stroke) override {
    const auto control = context.settings().bindings.control_for(stroke.source);
    if (!control || !context.visit->show) {
      return false;
    }
    if (stroke.edge == Edge::release) {
      send(context, controller_.release(*control));
      return true;
    }
    if (stroke.edge == Edge::repeat) {
      return true;
    }
    if (const Game* game = own_game(context); game != nullptr && moves_piece(*control)) {
      send(context, controller_.press(*control, *game, context.settings().assists()));
      return true;
    }
    return obey(context, *control);
  }

  void draw(Context& context, Ui& ui) override {
    Visit& visit = *context.visit;
    Scene scene = visit.show ? visit.show->scene() : Scene{};
    if (scene.boards.empty()) {
      return;
    }
    const bool entrant = visit.session().round()->find(visit.session().id()) != nullptr;
    const bool counting = scene.boards.front().view.phase == Phase::idle;
    name_ = counting ? "Countdown" : (entrant ? "Playing" : "Watching");
    const Records& records = context.profile.records();
    const auto best = records.find(scene.rules.mode);
    scene.best = best == records.end() ? "–" : record_text(best->first, best->second.value);
    scene.overlay = overlay_for(visit.session(), *visit.show, scene.boards.front(), context.now);

    const Rect window = ui.canvas.bounds();
    const PlayLayout layout =
        lay_out_play({window.w, window.h}, static_cast<int>(scene.boards.size()),
                     scene.rules.previews, entrant ? Viewer::player : Viewer::spectator);
    const auto clicked =
        draw_chrome(ui, chrome_for(context, scene), layout, scene.boards.front().view,
                    context.settings().bindings, context.look().palette);
    draw_scene(ui, scene, layout, context.look());
    for (std::size_t index = 0; index < scene.boards.size(); ++index) {
      if (!visit.show->playing() && ui.clicked(layout.stations[index].well.rect)) {
        visit.show->follow(PlayerId{scene.boards[index].id});
      }
    }
    if (clicked) {
      tap(context, *clicked);
    }
  }

private:
  /// Null unless the player has a board that is still in the round.
  static const Game* own_game(const Context& context) {
    const Visit* visit = context.visit.get();
    return visit != nullptr && visit->show && visit->show->playing()
               ? visit->session().round()->own_game()
               : nullptr;
  }

  static void send(Context& context, const Actions& actions) {
    for (const Action action : actions) {
      if (own_game(context) != nullptr) {
        context.visit->session().command(action, context.now);
      }
    }
  }

  static void show_results(Context& context) {
    context.screens.leave(Scope::round);
    context.screens.push(results_screen());
  }

  void tap(Context& context, Control control) {
    if (const Game* game = own_game(context); game != nullptr && moves_piece(control)) {
      send(context, controller_.tap(control, *game, context.settings().assists()));
    } else if (control == Control::help) {
      open_help(context);
    } else {
      obey(context, control);
    }
  }

  /// In a large round, the board in the middle is sent at the full rate only if asked for.
  void ask_to_follow(Visit& visit) {
    const PlayerId wanted = visit.show->playing() ? PlayerId::nobody : visit.show->followed();
    if (visit.round_running() && wanted != std::exchange(followed_, wanted)) {
      visit.ask([&](pb::ClientMessage& message) {
        message.mutable_follow()->set_player_id(to_wire(wanted));
      });
    }
  }

  static bool obey(Context& context, Control control) {
    Visit& visit = *context.visit;
    if (control == Control::back || control == Control::pause) {
      visit.round_running() ? pause_if_playing(context) : show_results(context);
    } else if (control == Control::start && visit.self().role() == pb::ROLE_SPECTATOR) {
      visit.toggle_seat();
    } else if ((control == Control::start && !visit.round_running()) ||
               (control == Control::restart && visit.in_solo_room() && visit.seated())) {
      context.play_again();
    } else if (control == Control::auto_mode) {
      context.toggle_auto_mode();
    } else if (control == Control::chat && (visit.shared || !visit.in_solo_room())) {
      context.screens.push(room_screen());
    } else if ((control == Control::left || control == Control::right) && visit.round_running()) {
      visit.show->follow_next(control == Control::left ? -1 : 1);
    } else if (control >= Control::next_targeting && control <= Control::target_even) {
      choose_targeting(visit, control);
    } else {
      return moves_piece(control);
    }
    return true;
  }

  static void choose_targeting(Visit& visit, Control control) {
    const int chosen = static_cast<int>(control) - static_cast<int>(Control::next_targeting);
    const int next = visit.targeting % static_cast<int>(targeting_names.size()) + 1;
    visit.set_targeting(static_cast<pb::Targeting>(chosen == 0 ? next : chosen));
  }

  static Chrome chrome_for(const Context& context, const Scene& scene) {
    const Visit& visit = *context.visit;
    const bool solo = scene.rules.mode != Mode::versus;
    const bool own = scene.boards.front().id == to_wire(visit.session().id());
    const auto [status, colour] = visit.health(context.now);
    Chrome chrome{.status = status,
                  .status_colour = colour,
                  .menu_button = {solo && own ? "Pause" : "Menu", Control::pause}};
    if (!own) {
      const bool watching = visit.self().role() == pb::ROLE_SPECTATOR;
      chrome.listed = {Control::left, Control::right, Control::chat};
      chrome.auto_button = {watching ? "Take a seat" : "", Control::start};
      chrome.round_button = {scene.boards.size() > 1 ? "Next board" : "", Control::right};
      return chrome;
    }
    for (const ControlName& name : control_names) {
      if (moves_piece(name.control) && (name.control != Control::hold || scene.rules.hold) &&
          (name.control != Control::rotate_180 || scene.rules.half_turn)) {
        chrome.listed.push_back(name.control);
      }
    }
    chrome.auto_button = {"Auto Mode", Control::auto_mode, scene.boards.front().auto_mode};
    if (solo) {
      chrome.round_button = {"Restart", Control::restart};
    } else if (scene.boards.size() > 2) {
      chrome.round_button = {"Target: " + std::string{targeting_names[visit.targeting - 1]},
                             Control::next_targeting};
    } else {
      chrome.round_button = {"Room and chat", Control::chat};
    }
    return chrome;
  }

  Controller controller_;
  std::string_view name_ = "Countdown";
  PlayerId followed_{};
};

} // namespace

ScreenPointer play_screen() {
  return std::make_unique<PlayScreen>();
}

} // namespace linefall::game
