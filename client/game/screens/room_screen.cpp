// A room between rounds, or looked into during one: its people, its chat, and what to do next.
#include "game/play/round_text.hpp"
#include "game/render/wording.hpp"
#include "game/screens/guest_name.hpp"
#include "game/screens/invitation.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/room_panels.hpp"
#include "game/screens/room_settings.hpp"
#include "game/screens/screens.hpp"
#include "wire/rules_text.hpp"

#include <fmt/core.h>

#include <fmt/ranges.h>

namespace linefall::game {
namespace {

struct RoomAction {
  std::string label;
  std::string_view hint;
  std::function<void()> act;
};

std::string room_summary(const ServerConnection& connection, Millis now) {
  const pb::RoomState& room = *connection.session().room();
  const pb::RoomSettings& settings = room.settings();
  const auto preset = preset_of(settings);
  const bool custom = !differences_from_mode(preset.rules, preset.start).empty();
  std::string text =
      title_of(settings.rules().mode(), settings.race()) + (custom ? ", changed" : "");
  const auto add = [&](bool wanted, const std::string& part) {
    text += wanted ? "  ·  " + part : "";
  };
  const std::string health = connection.health(now).first;
  add(settings.teams() > 0, fmt::format("{} teams", settings.teams()));
  add(settings.first_to() > 1, fmt::format("First to {}", settings.first_to()));
  add(settings.win_by() > 1, "Win by 2");
  add(settings.winner_stays(), "Winner stays on");
  add(room.on_hold(), "On hold");
  add(room.has_password(), "Locked");
  add(settings.unlisted(), "Unlisted");
  add(!health.empty(), health);
  return room.has_tournament()
             ? fmt::format("{}  ·  {}", fmt::join(room.tournament().players(), " v "), text)
             : text;
}

std::string what_the_series_awaits(const ServerConnection& connection, Millis now) {
  const pb::TournamentRoom& series = *connection.series_room();
  if (series.over() || series.paused() || !series.has_no_show_at()) {
    return series.over()     ? "This series is over."
           : series.paused() ? "The organiser has paused the tournament."
                             : "";
  }
  const std::string left =
      clock_text(Millis{series.no_show_at()} - connection.session().server_time(now) + 999ms, 0);
  return connection.seated() && !connection.self().ready()
             ? "Be ready within " + left + ", or you lose the series."
             : "Whoever is not ready within " + left + " loses the series.";
}

std::string what_the_room_awaits(const ServerConnection& connection, Millis now) {
  const pb::RoomState& room = *connection.session().room();
  if (room.phase() != pb::ROOM_PHASE_WAITING) {
    return "A round is under way.";
  }
  if (room.has_tournament()) {
    return what_the_series_awaits(connection, now);
  }
  if (room.on_hold()) {
    return "The host has put the next round on hold.";
  }
  if (room.has_auto_start_at()) {
    const Millis left = Millis{room.auto_start_at()} - connection.session().server_time(now);
    return fmt::format("The round starts in {} s.", std::max(left, 0ms) / 1s + 1);
  }
  if (connection.in_solo_room()) {
    return "Waiting for the player to start.";
  }
  if (std::ranges::count(room.members(), pb::ROLE_SEATED, &pb::Member::role) < 2) {
    return "A round needs two players.";
  }
  return room.settings().auto_start() == pb::AUTO_START_OFF
             ? "The host starts each round."
             : "The round starts when all are ready.";
}

class RoomScreen final : public Screen {
public:
  RoomScreen() : Screen{Scope::room} {}

  std::string_view name() const override { return "Room"; }

  /// Over a round it just closes. Otherwise leaving takes a second press, as it may cost a seat.
  void back(Context& context) override {
    const bool on_leave = focus().id == widget_id("Leave");
    if (context.screens.within(Scope::round) || on_leave) {
      return context.screens.pop();
    }
    focus().id = widget_id("Leave");
    focus().moved = true;
  }

  void browser_back(Context& context) override { context.screens.pop(); }

  /// The key that leads here from a round goes to the chat, and from there back to the top.
  bool take(Context& context, const Stroke& stroke) override {
    if (context.pressed(stroke) != Control::chat || (focus().typing && types_text(stroke.source))) {
      return false;
    }
    if (focus().typing && context.screens.within(Scope::round)) {
      context.screens.pop();
    }
    focus().id = widget_id(focus().typing ? "main" : chat_limit.what);
    focus().moved = true;
    return true;
  }

  void draw(Context& context, Ui& ui) override {
    const ServerConnection& connection = *context.connection;
    Page page{ui,
              connection.session().room()->ranked_set() ? "Ranked set"
              : connection.in_quick_match()             ? "Quick match"
              : connection.series_room() != nullptr     ? connection.series_room()->title()
                                                        : connection.session().room()->name(),
              room_summary(connection, context.now), 1060};
    if (std::exchange(ui.back_clicked, false)) {
      context.screens.pop();
    }
    if (connection.round_running() && context.screens.within(Scope::round)) {
      ui.prefer(chat_limit.what);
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
    draw_talk(context, ui, right);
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
    draw_talk(context, ui, list.row(170));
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
      return {"Back to the round", "", [&context] {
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
      return {"Back to the tournament", "", [&context] { context.screens.leave(Scope::room); }};
    }
    if (connection.self().role() == pb::ROLE_SPECTATOR) {
      return {"Take a seat", "", [&connection] { connection.toggle_seat(); }};
    }
    return {connection.self().ready() ? "Not ready" : "Ready", "",
            [&connection] { connection.set_ready(!connection.self().ready()); }};
  }

  static RoomAction hold_action(ServerConnection& connection) {
    const bool on_hold = connection.session().room()->on_hold();
    return {on_hold ? "Go on" : "Take a break",
            on_hold ? "Lets the next round start." : "Puts the next round on hold until you go on.",
            [&connection, on_hold] { connection.set_on_hold(!on_hold); }};
  }

  static std::vector<RoomAction> other_actions(Context& context) {
    ServerConnection& connection = *context.connection;
    Screens& screens = context.screens;
    const bool idle = connection.session().room()->phase() == pb::ROOM_PHASE_WAITING;
    std::vector<RoomAction> actions;
    if (connection.is_host() && !connection.in_solo_room()) {
      actions.push_back({"Add a bot", "Seats a bot that the server runs.",
                         [&screens] { screens.push(add_bot_screen()); }});
      actions.push_back({idle ? "Start now" : "Abort round",
                         idle ? "Starts with everyone who is seated, ready or not."
                              : "Ends the round with no winner.",
                         [&connection, idle] {
                           connection.ask([idle](pb::ClientMessage& message) {
                             idle ? (void)message.mutable_start_round()
                                  : (void)message.mutable_abort_round();
                           });
                         }});
      actions.push_back(hold_action(connection));
    }
    actions.push_back(
        {"Rules", "The host can change them.", [&screens] { screens.push(room_rules_screen()); }});
    const bool watching = connection.self().role() == pb::ROLE_SPECTATOR;
    if (connection.in_quick_match() && idle && !connection.rating_at_stake()) {
      actions.push_back(
          {"New opponent", "Goes back to the queue.", [&context] { queue_again(context); }});
    } else if (connection.series_room() == nullptr) {
      actions.push_back({watching ? "Play next" : "Just watch",
                         watching ? "Takes a seat as soon as one is free." : "Gives up your seat.",
                         [&connection] { connection.toggle_seat(); }});
    }
    actions.push_back({"Settings", "", [&screens] { screens.push(settings_screen()); }});
    actions.push_back({"Leave",
                       connection.on_own_server() && connection.shared
                           ? "Closes the server for everyone on it."
                       : connection.rating_at_stake() ? "Leaving now counts as a loss."
                       : connection.series_room() != nullptr && connection.seated()
                           ? "Your seat waits for you, until the no-show clock runs out."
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
    ui.hint(chat_key.empty() ? "" : chat_key + " goes to the chat.");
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

  void draw_talk(Context& context, Ui& ui, Rect area) {
    ServerConnection& connection = *context.connection;
    const Rect field = area.cut_bottom(ui.px(42), ui.px(6));
    const Nav nav = ui.focus().id == widget_id(chat_limit.what) ? ui.event().nav : Nav::none;
    const float wheel = ui.hovered(area) ? ui.event().wheel : 0;
    const int step =
        (wheel > 0 || nav == Nav::left ? 1 : 0) - (wheel < 0 || nav == Nav::right ? 1 : 0);
    skipped_ =
        std::clamp(skipped_ + step, 0, std::max(static_cast<int>(connection.chat.size()) - 1, 0));
    draw_chat(ui, area, connection, static_cast<std::size_t>(skipped_));

    if (std::string refused = std::exchange(connection.refused_chat, {}); draft_.empty()) {
      draft_ = std::move(refused);
    }
    Rect line = field;
    const Rect send = line.cut_right(ui.px(72), ui.px(6));
    const bool entered = text_field(ui, line, draft_, {"", "Say something", chat_limit});
    ui.hint(ui.native_fields ? "" : "Left and right scroll the chat.");
    if ((button(ui, send, "Send") || entered) && !trimmed(draft_).empty()) {
      connection.ask([&](pb::ClientMessage& message) { message.mutable_say()->set_text(draft_); });
      connection.last_said = std::exchange(draft_, {});
      skipped_ = 0;
    }
  }

  std::string draft_;
  std::string name_;
  QrCode code_;
  int skipped_ = 0;
};

} // namespace

ScreenPointer room_screen() {
  return std::make_unique<RoomScreen>();
}

} // namespace linefall::game
