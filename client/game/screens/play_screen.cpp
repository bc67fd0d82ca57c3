// A round, for a player and for a spectator: strokes go to the board, and the boards are drawn.
#include "game/play/play_view.hpp"
#include "game/screens/chat_panel.hpp"
#include "game/screens/play_hud.hpp"
#include "game/screens/play_scene.hpp"
#include "game/screens/screens.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

/// How long the outcome lies over the board before the results come.
constexpr Millis result_overlay_time = 2s;

/// A restart aborts the round too, but the room goes straight to its next countdown.
bool was_aborted_by_the_host(const ServerConnection& connection) {
  const client::Session& session = connection.session();
  return session.round()->result()->aborted() && !connection.in_solo_room() &&
         (!connection.plays_alone() || session.room()->phase() == pb::ROOM_PHASE_WAITING);
}

/// Someone with no board in the round has the chat in view, if the window is wide enough.
bool keeps_chat_in_view(const Context& context, const Ui& ui) {
  const ServerConnection& connection = *context.connection;
  const client::Session& session = connection.session();
  return connection.shared && session.round()->find(session.id()) == nullptr &&
         !context.settings().minimal_display && chat_margins(ui).right > 0 &&
         ui.canvas.viewport().apparent_size().x >= 1200;
}

class PlayScreen final : public Screen {
public:
  PlayScreen() : Screen{Scope::round} {}

  std::string_view name() const override { return name_; }
  bool live() const override { return true; }
  bool shows_chat() const override { return shows_chat_; }
  void notice(const Event& event) override { controller_.notice(event); }
  void suspend(Context& context) override {
    touched_.clear();
    send(context, controller_.release_all());
  }
  void back(Context& context) override { obey(context, Control::back); }

  void update(Context& context) override {
    ServerConnection& connection = *context.connection;
    if (!connection.display) {
      return context.screens.leave(Scope::round);
    }
    if (const Game* game = own_game(context);
        game != nullptr && !connection.session().controls().auto_player) {
      if (std::exchange(counting_, game->phase() == Phase::idle)) {
        connection.session().set_handling(
            charged(context.settings().handling(), context.now - shifted_at_));
      }
      send(context, controller_.catch_up(*game));
      connection.session().set_handling(context.settings().handling());
    }
    if (const auto ended_at = connection.display->ended_at()) {
      if (was_aborted_by_the_host(connection)) {
        context.screens.leave(Scope::round);
      } else if (context.now - *ended_at >=
                 result_overlay_time + (next_round_follows(connection) ? 1s : 0s)) {
        show_results(context);
      }
    }
    restart_after_fault(context);
    ask_to_follow(connection);
  }

  bool take(Context& context, const Stroke& stroke) override {
    const auto control = context.settings().bindings.control_for(stroke.source);
    if (!control || !context.connection->display) {
      return false;
    }
    if (stroke.source.device == Device::touch) {
      std::erase(touched_, *control);
      if (stroke.edge == Edge::press) {
        touched_.push_back(*control);
      }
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
    ServerConnection& connection = *context.connection;
    const Scene scene = play_scene(context);
    if (scene.boards.empty()) {
      return;
    }
    const bool counting = scene.boards.front().view.phase == Phase::idle;
    name_ = counting ? translatable("Countdown")
                     : (scene.watching ? translatable("Watching") : translatable("Playing"));
    shows_chat_ = keeps_chat_in_view(context, ui);
    Hud hud = hud_for(context, scene);
    hud.touched = touched_;
    auto [clicked, board] = draw_play_view(ui, scene, hud, context.settings(), context.look(),
                                           scene.watching ? Viewer::spectator : Viewer::player,
                                           shows_chat_ ? chat_margins(ui) : Margins{});
    if (shows_chat_ && draw_chat(connection, ui)) {
      clicked = Control::chat;
    }
    if (board && !connection.display->playing()) {
      connection.display->follow(PlayerId{scene.boards[*board].id});
    }
    if (clicked) {
      tap(context, *clicked);
    }
  }

private:
  /// Null unless the player has a board that is still in the round.
  static const Game* own_game(const Context& context) {
    const ServerConnection* connection = context.connection.get();
    return connection != nullptr && connection->display && connection->display->playing()
               ? connection->session().round()->own_game()
               : nullptr;
  }

  static void send(Context& context, const Actions& actions) {
    for (const Action action : actions) {
      if (const Game* game = own_game(context)) {
        if (auto& sprint = context.connection->display->sprint) {
          sprint->press(action, *game);
        }
        context.connection->session().command(action, context.now);
      }
    }
  }

  static void restart_after_fault(Context& context) {
    ServerConnection& connection = *context.connection;
    auto& sprint = connection.display->sprint;
    if (context.settings().restart_on_fault && sprint && sprint->finesse().faults() > 0 &&
        connection.in_solo_room() && connection.display->playing()) {
      context.toasts.announce(sprint->better_keys(), context.now);
      context.cues.push_back({Sound::refusal});
      sprint.reset();
      context.play_again();
    }
  }

  /// Returns whether the player has asked to write.
  bool draw_chat(ServerConnection& connection, Ui& ui) {
    connection.display->unread_chat = 0;
    Rect area = chat_area(ui);
    const Rect field = area.cut_bottom(ui.px(42), ui.px(6));
    chat_.draw_lines(ui, area, connection);
    return pointer_button(ui, field, tr("Say something"));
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
  void ask_to_follow(ServerConnection& connection) {
    const PlayerId wanted =
        connection.display->playing() ? PlayerId::nobody : connection.display->followed();
    if (connection.round_running() && wanted != std::exchange(followed_, wanted)) {
      connection.ask([&](pb::ClientMessage& message) {
        message.mutable_follow()->set_player_id(to_wire(wanted));
      });
    }
  }

  static bool obey(Context& context, Control control) {
    ServerConnection& connection = *context.connection;
    if (control == Control::back || control == Control::pause) {
      connection.round_running() ? pause_if_playing(context) : show_results(context);
    } else if (control == Control::start && connection.self().role() == pb::ROLE_SPECTATOR) {
      connection.toggle_seat();
      if (connection.round_running()) {
        context.tell(tr("You get a seat in the next round that has one free"));
      }
    } else if ((control == Control::start && !connection.round_running()) ||
               (control == Control::restart && connection.plays_alone())) {
      context.play_again();
    } else if (control == Control::auto_mode) {
      context.toggle_auto_mode();
    } else if (control == Control::chat && (connection.shared || !connection.in_solo_room())) {
      context.screens.push(connection.shared ? chat_screen() : room_screen());
    } else if ((control == Control::left || control == Control::right) &&
               connection.round_running()) {
      connection.display->follow_next(control == Control::left ? -1 : 1);
    } else if (control >= Control::next_targeting && control <= Control::target_even) {
      choose_targeting(connection, control);
    } else {
      return moves_piece(control);
    }
    return true;
  }

  static void choose_targeting(ServerConnection& connection, Control control) {
    const int chosen = static_cast<int>(control) - static_cast<int>(Control::next_targeting);
    connection.set_targeting(chosen == 0 ? targeting_after(connection.targeting)
                                         : static_cast<pb::Targeting>(chosen));
  }

  Controller controller_;
  ChatPanel chat_;
  bool shows_chat_ = false;
  std::vector<Control> touched_;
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
