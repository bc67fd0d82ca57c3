// A round, for a player and for a spectator: strokes go to the board, and the boards are drawn.
#include "game/play/stage.hpp"
#include "game/play/verdict.hpp"
#include "game/screens/play_chrome.hpp"
#include "game/screens/screens.hpp"

namespace linefall::game {
namespace {

/// How long the verdict lies over the board before the results come.
constexpr Millis verdict_time = 2s;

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
      if (std::exchange(counting_, game->phase() == Phase::idle)) {
        visit.session().set_handling(
            charged(context.settings().handling(), context.now - shifted_at_));
      }
      send(context, controller_.catch_up(*game));
      visit.session().set_handling(context.settings().handling());
    }
    if (const auto ended_at = visit.show->ended_at()) {
      if (visit.session().round()->result()->aborted() && !visit.in_solo_room()) {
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
      shifted_at_ = *control <= Control::right ? context.now : shifted_at_;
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
    const bool counting = scene.boards.front().view.phase == Phase::idle;
    name_ = counting ? "Countdown" : (scene.watching ? "Watching" : "Playing");
    const Records& records = context.profile.records();
    const auto best = records.find(scene.rules.mode);
    scene.best = best == records.end() || scene.watching
                     ? "–"
                     : record_text(best->first, best->second.value);
    scene.overlay = overlay_for(visit.session(), *visit.show, scene.boards.front(), context.now);
    if (scene.overlay && visit.show->ended_at() && visit.seated()) {
      scene.overlay->advice = advice_on_ending(context);
    }

    const auto [clicked, board] =
        draw_stage(ui, scene, chrome_for(context, scene), context.settings().bindings,
                   context.look(), scene.watching ? Viewer::spectator : Viewer::player);
    if (board && !visit.show->playing()) {
      visit.show->follow(PlayerId{scene.boards[*board].id});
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

  static std::string advice_on_ending(const Context& context) {
    const std::string key = context.settings().bindings.label(Control::start, context.device);
    return key.empty() ? key
                       : key + (context.visit->in_solo_room() ? " plays again" : " for a rematch");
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
      if (visit.round_running()) {
        context.tell("You get a seat in the next round that has one free");
      }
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
    visit.set_targeting(chosen == 0 ? after(visit.targeting) : static_cast<pb::Targeting>(chosen));
  }

  Controller controller_;
  std::string_view name_ = "Countdown";
  PlayerId followed_{};
  bool counting_ = false;
  Millis shifted_at_{};
};

} // namespace

ScreenPointer play_screen() {
  return std::make_unique<PlayScreen>();
}

} // namespace linefall::game
