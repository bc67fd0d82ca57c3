// A room between rounds, or looked into during one: its people, its chat, and what to do next.
#include "game/screens/chat_panel.hpp"
#include "game/screens/guest_name.hpp"
#include "game/screens/invitation.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/room_panels.hpp"
#include "game/screens/room_text.hpp"
#include "game/screens/screens.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

struct RoomAction {
  std::string_view label;
  std::string_view hint;
  std::function<void()> act;
};

class RoomScreen final : public Screen {
public:
  RoomScreen() : Screen{Scope::room} {}

  std::string_view name() const override { return translatable("Room"); }

  /// Over a round it just closes. Otherwise leaving takes a second press, as it may cost a seat.
  void back(Context& context) override {
    const bool on_leave = focus().id == widget_id(tr("Leave"));
    if (context.screens.within(Scope::round) || on_leave) {
      return context.screens.pop();
    }
    focus().id = widget_id(tr("Leave"));
    focus().moved = true;
  }

  void browser_back(Context& context) override { context.screens.pop(); }

  /// The chat's key goes to the chat, and from there back to the top. Over a round it closes the
  /// room.
  bool take(Context& context, const Stroke& stroke) override {
    if (context.pressed(stroke) != Control::chat || (focus().typing && types_text(stroke.source))) {
      return false;
    }
    if (context.connection->round_running() && context.screens.within(Scope::round)) {
      context.screens.pop();
    }
    focus().id = widget_id(focus().typing ? "main" : chat_limit.what);
    focus().moved = true;
    return true;
  }

  void draw(Context& context, Ui& ui) override {
    const ServerConnection& connection = *context.connection;
    Page page{ui, room_title(connection), room_summary(connection, context.now), 1060};
    if (std::exchange(ui.back_clicked, false)) {
      context.screens.pop();
    }
    if (page.roomy()) {
      draw_two_columns(context, ui, page.body);
    } else {
      draw_one_column(context, ui, page.body);
    }
  }

private:
  void draw_two_columns(Context& context, Ui& ui, Rect body) {
    Rect right = body.cut_right(std::round(body.w * 0.46F), ui.px(24));
    Rect below_actions = draw_actions(context, ui, body);
    if (lacks_name(context)) {
      draw_guest_name(context, ui, below_actions.cut_top(ui.px(42), ui.px(10)), name_);
    }
    if (const auto invitation = context.connection->invitation()) {
      const bool large = !invitation->this_computer_only && right.h > ui.px(440);
      draw_invitation(context, ui, right.cut_top(ui.px(large ? 136 : 60), ui.px(6)), *invitation,
                      code_);
    }
    chat_.draw(ui, right, *context.connection);
    List list{ui, "members", below_actions};
    draw_people(context, ui, list);
  }

  void draw_one_column(Context& context, Ui& ui, const Rect& body) {
    List list{ui, "room", body};
    draw_actions(context, ui, list.row(184));
    if (lacks_name(context)) {
      draw_guest_name(context, ui, list.row(42), name_);
    }
    if (const auto invitation = context.connection->invitation()) {
      draw_invitation(context, ui, list.row(60), *invitation, code_);
    }
    chat_.draw(ui, list.row(200), *context.connection);
    draw_people(context, ui, list);
  }

  /// Whoever comes by a link has had no chance to give one. A new name would cost a board in play.
  static bool lacks_name(const Context& context) {
    const ServerConnection& connection = *context.connection;
    return context.launch.name.empty() && context.settings().name.empty() && connection.shared &&
           !connection.session().account().claimed() && !connection.in_quick_match() &&
           !(connection.display && connection.display->playing());
  }

  static void draw_people(Context& context, Ui& ui, List& list) {
    if (const auto chosen = draw_members(ui, list, context.connection->session())) {
      context.screens.push(member_screen(*chosen));
    }
  }

  static RoomAction main_action(Context& context) {
    ServerConnection& connection = *context.connection;
    if (connection.round_running()) {
      return {tr("Back to the round"), "", [&context] {
                if (context.screens.within(Scope::round)) {
                  context.screens.pop();
                } else {
                  context.screens.push(play_screen());
                }
              }};
    }
    if (const pb::TournamentRoom* series = connection.series_room();
        series != nullptr &&
        (series->over() ||
         std::ranges::count(series->players(), connection.session().account().name()) == 0)) {
      return {tr("Back to the tournament"), "", [&context] { context.screens.leave(Scope::room); }};
    }
    if (connection.self().role() == pb::ROLE_SPECTATOR) {
      return {tr("Take a seat"), "", [&connection] { connection.toggle_seat(); }};
    }
    return {connection.self().ready() ? tr("Not ready") : tr("Ready"), "",
            [&connection] { connection.set_ready(!connection.self().ready()); }};
  }

  static RoomAction hold_action(ServerConnection& connection) {
    const bool on_hold = connection.session().room()->on_hold();
    return {on_hold ? tr("Go on") : tr("Take a break"),
            on_hold ? tr("Lets the next round start.")
                    : tr("Puts the next round on hold until you go on."),
            [&connection, on_hold] { connection.set_on_hold(!on_hold); }};
  }

  static std::vector<RoomAction> other_actions(Context& context) {
    ServerConnection& connection = *context.connection;
    Screens& screens = context.screens;
    const bool idle = connection.session().room()->phase() == pb::ROOM_PHASE_WAITING;
    std::vector<RoomAction> actions;
    if (connection.is_host() && !connection.in_solo_room()) {
      actions.push_back({tr("Add a bot"), tr("Seats a bot that the server runs."),
                         [&screens] { screens.push(add_bot_screen()); }});
      actions.push_back({idle ? tr("Start now") : tr("Abort round"),
                         idle ? tr("Starts with everyone who is seated, ready or not.")
                              : tr("Ends the round with no winner."),
                         [&connection, idle] {
                           connection.ask([idle](pb::ClientMessage& message) {
                             idle ? (void)message.mutable_start_round()
                                  : (void)message.mutable_abort_round();
                           });
                         }});
      actions.push_back(hold_action(connection));
    }
    actions.push_back({tr("Rules"), tr("The host can change them."),
                       [&screens] { screens.push(room_rules_screen()); }});
    const bool watching = connection.self().role() == pb::ROLE_SPECTATOR;
    if (connection.in_quick_match() && idle && !connection.rating_at_stake()) {
      actions.push_back({tr("New opponent"), tr("Goes back to the queue."),
                         [&context] { queue_again(context); }});
    } else if (connection.series_room() == nullptr) {
      actions.push_back(
          {watching ? tr("Play next") : tr("Just watch"),
           watching ? tr("Takes a seat as soon as one is free.") : tr("Gives up your seat."),
           [&connection] { connection.toggle_seat(); }});
    }
    actions.push_back({tr("Settings"), "", [&screens] { screens.push(settings_screen()); }});
    actions.push_back({tr("Leave"),
                       connection.on_own_server() && connection.shared
                           ? tr("Closes the server for everyone on it.")
                       : connection.rating_at_stake() ? tr("Leaving now counts as a loss.")
                       : connection.series_room() != nullptr && connection.seated()
                           ? tr("Your seat waits for you, until the no-show clock runs out.")
                           : "",
                       [&screens] { screens.leave(Scope::room); }});
    return actions;
  }

  /// Returns what is left of the area.
  static Rect draw_actions(Context& context, Ui& ui, Rect area) {
    const float gap = ui.px(6);
    const RoomAction main = main_action(context);
    if (button(ui, area.cut_top(ui.px(54), gap), main.label, Emphasis::primary, "main")) {
      main.act();
    }
    const std::string chat_key = context.settings().bindings.label(Control::chat, ui.device());
    ui.hint(chat_key.empty() || context.screens.within(Scope::round)
                ? ""
                : tr("{} goes to the chat.", chat_key));
    const std::vector<RoomAction> actions = other_actions(context);
    const int columns = static_cast<int>(actions.size() + 1) / 2;
    Rect line;
    for (int index = 0; index < std::ssize(actions); ++index) {
      line = index % columns == 0 ? area.cut_top(ui.px(40), gap) : line;
      const int in_row = index < columns ? columns : static_cast<int>(actions.size()) - columns;
      if (button(ui, line.column(index % columns, in_row, gap), actions[index].label)) {
        actions[index].act();
      }
      ui.hint(actions[index].hint);
    }
    fitted_text(ui.canvas, what_the_room_awaits(*context.connection, context.now),
                area.cut_top(ui.px(28), gap), small_style(ui, theme::soft, Align::centre));
    return area;
  }

  ChatPanel chat_;
  std::string name_;
  QrCode code_;
};

} // namespace

ScreenPointer room_screen() {
  return std::make_unique<RoomScreen>();
}

} // namespace linefall::game
