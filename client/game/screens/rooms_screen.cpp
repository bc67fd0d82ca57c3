// A server's rooms: the list, and joining or creating one by name.
#include "game/play/round_text.hpp"
#include "game/render/wording.hpp"
#include "game/screens/guest_name.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/rating_text.hpp"
#include "game/screens/room_settings.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"

namespace linefall::game {
namespace {

constexpr Millis refresh_interval = 2s;
constexpr std::array new_room_modes{Mode::league, Mode::versus, Mode::sprint, Mode::dig,
                                    Mode::ultra};

class RoomsScreen final : public Screen {
public:
  RoomsScreen(std::string room, pb::Role role)
      : Screen{Scope::server}, room_{std::move(room)}, role_{role} {}

  std::string_view name() const override { return translatable("Rooms"); }

  void update(Context& context) override {
    ServerConnection& connection = *context.connection;
    if (connection.session().status() == client::Status::online && context.now >= refresh_at_) {
      refresh_at_ = context.now + refresh_interval;
      connection.ask([](pb::ClientMessage& message) { message.mutable_list_rooms(); });
    }
  }

  void draw(Context& context, Ui& ui) override {
    const ServerConnection& connection = *context.connection;
    const std::string health = connection.health(context.now).first;
    const std::string& server_name = connection.session().welcome().server_name();
    Page page{ui, server_name.empty() ? tr(name()) : server_name,
              authority_of(connection.session().address()) +
                  (health.empty() ? "" : "  ·  " + health),
              980};
    ui.prefer(room_name_limit.what);
    if (std::exchange(context.connection->wants_password, false)) {
      ui.focus_on(password_limit.what);
    }
    const bool two_columns = page.roomy();
    if (two_columns) {
      List form{ui, "form", page.body.cut_left(ui.px(380), ui.px(28))};
      draw_form(context, ui, form);
    }
    List list{ui, "rooms", page.body};
    draw_club(context, ui, list);
    if (!two_columns) {
      draw_form(context, ui, list);
    }
    draw_rooms(context, ui, list);
  }

private:
  void enter(Context& context, const std::string& room, pb::Role role) {
    room_ = room;
    role_ = role;
    pb::Join join;
    join.set_room(room);
    join.set_password(password_);
    join.set_spectate(role == pb::ROLE_SPECTATOR);
    join.mutable_settings()->set_unlisted(unlisted_);
    if (context.connection->server_has(feature::races)) {
      apply_preset({.rules = rules_for(new_room_modes[new_room_mode_])}, Company::with_others,
                   *join.mutable_settings());
    }
    context.connection->pending.bot.reset();
    context.join(join);
  }

  static void draw_name(Context& context, Ui& ui, List& list) {
    const pb::Account& account = context.connection->session().account();
    std::string standing{account.claimed() ? tr("Unrated") : tr("Claim a name")};
    if (account.rating().matches() > 0) {
      standing =
          tr("Rating {}", rating_figure(account.rating().rating(), account.rating().provisional()));
    }
    const Rect rect = list.row();
    const Response response =
        ui.widget("you", fmt::format("{}, {}", account.name(), standing), rect);
    ui.hint(tr("Records and a rating belong to a claimed name."));
    Rect line = card(ui, rect, response);
    tag(ui, line, upper_case(standing), account.claimed() ? theme::good : theme::accent);
    ui.canvas.text(account.name(), line, display_style(ui.px(18)));
    if (response.activated) {
      context.screens.push(account_screen());
    }
  }

  static void draw_club(Context& context, Ui& ui, List& list) {
    const ServerConnection& connection = *context.connection;
    const pb::Welcome& welcome = connection.session().welcome();
    if (!welcome.description().empty()) {
      list.note(printable(welcome.description()));
    }
    if (!welcome.message_of_the_day().empty()) {
      list.note(printable(welcome.message_of_the_day()), theme::gold);
    }
    if (!connection.has_club()) {
      return;
    }
    list.heading(tr("The club"));
    const Rect line = list.row(54);
    const int count = connection.is_moderator() ? 3 : 2;
    if (button(ui, line.column(0, count, ui.px(6)), tr("Tournaments"))) {
      context.screens.push(tournaments_screen());
    }
    if (button(ui, line.column(1, count, ui.px(6)), tr("Leaderboards"))) {
      context.screens.push(leaderboards_screen());
    }
    if (connection.is_moderator() &&
        button(ui, line.column(2, count, ui.px(6)), tr("Moderation"))) {
      context.screens.push(moderation_screen());
    }
  }

  void draw_form(Context& context, Ui& ui, List& list) {
    list.heading(tr("Play now"));
    const Rect line = list.row(54);
    const int kinds = context.connection->server_has(feature::ranked_sets) ? 2 : 1;
    if (kinds > 1) {
      // Translators: a rated series of several rounds.
      if (button(ui, line.column(0, kinds, ui.px(6)), tr("Ranked set"), Emphasis::primary)) {
        queue_for_quick_match(context, QuickMatchKind::ranked_set);
      }
      const pb::RoomSettings& set = context.connection->session().welcome().ranked_set();
      ui.hint(tr("{}, first to {}, with someone of about your rating.",
                 title_of(set.rules().mode(), false), set.first_to()));
    }
    if (button(ui, line.column(kinds - 1, kinds, ui.px(6)), tr("Quick match"), Emphasis::primary)) {
      queue_for_quick_match(context, QuickMatchKind::one_round);
    }
    ui.hint(tr("One round of versus, with someone of about your rating."));
    if (button(ui, list.row(), tr("Solo game on this server"))) {
      context.screens.push(modes_screen(Scope::server));
    }
    ui.hint(context.connection->remembers()
                ? tr("Others can watch it. With a claimed name it goes on the leaderboard.")
                : tr("Others on this server can watch it."));
    list.heading(tr("Join or create a room"));
    const bool entered =
        text_field(ui, list.row(), room_, {tr("Room"), tr("any name"), room_name_limit});
    ui.hint(tr("A room that does not exist is created, with you as its host."));
    if (text_field(ui, list.row(), password_,
                   {tr("Password"), tr_in("password", "none"), password_limit, true})) {
      enter(context, room_, role_);
    }
    ui.hint(tr("Opens a locked room, or locks a new one."));
    if (context.connection->server_has(feature::races)) {
      std::vector<std::string> titles;
      titles.reserve(new_room_modes.size());
      for (const Mode mode : new_room_modes) {
        titles.push_back(title_of(name_of(mode), !has_attacks(rules_for(mode))));
      }
      choice_row(ui, list.row(), tr("Rules"), new_room_mode_, titles);
      ui.hint(tr("For a new room. Its host can change them there."));
    }
    switch_row(ui, list.row(), tr("Unlisted"), unlisted_);
    ui.hint(tr("Keeps a new room out of this list."));
    const Rect buttons = list.row();
    if (button(ui, buttons.column(0, 2, ui.px(6)), tr("Play"), Emphasis::primary) || entered) {
      enter(context, room_, pb::ROLE_SEATED);
    }
    if (button(ui, buttons.column(1, 2, ui.px(6)), tr("Watch"))) {
      enter(context, room_, pb::ROLE_SPECTATOR);
    }
    list.heading(tr("You"));
    if (!context.connection->session().account().claimed()) {
      draw_guest_name(context, ui, list.row(), name_);
    }
    if (context.connection->remembers()) {
      draw_name(context, ui, list);
    }
  }

  void draw_rooms(Context& context, Ui& ui, List& list) {
    const std::optional<pb::RoomList>& rooms = context.connection->rooms;
    list.heading(tr("Open rooms"));
    if (!rooms || rooms->rooms().empty()) {
      return list.note(rooms ? tr("None yet. Name one, and it is yours.") : tr("Connecting…"));
    }
    for (const pb::RoomSummary& room : rooms->rooms()) {
      Rect rect = list.row(58);
      const Rect watch = rect.cut_right(ui.px(84), ui.px(6));
      if (draw_room(ui, rect, room)) {
        enter(context, room.name(),
              room.seats() > 1 && room.tournament_id() == 0 ? pb::ROLE_SEATED : pb::ROLE_SPECTATOR);
      }
      if (button(ui, watch, tr("Watch"), Emphasis::plain, "watch " + room.name())) {
        enter(context, room.name(), pb::ROLE_SPECTATOR);
      }
    }
  }

  static bool draw_room(Ui& ui, const Rect& rect, const pb::RoomSummary& room) {
    const std::string& title = room.title().empty() ? room.name() : room.title();
    const Response response = ui.widget("room " + room.name(), title, rect);
    Rect inside = card(ui, rect, response).inset(0, ui.px(8));
    Rect top = inside.cut_top(ui.px(23));
    if (room.phase() != pb::ROOM_PHASE_WAITING) {
      tag(ui, top, tr("LIVE"), theme::good);
    }
    if (room.standing()) {
      // Translators: a standing room is one that stays when it is empty.
      tag(ui, top, tr("STANDING"), theme::accent);
    }
    ui.canvas.text(title, top, display_style(ui.px(18)));
    // Translators: how many of a room's seats are taken.
    const std::string seats = tr("{} of {}", room.players(), room.seats());
    const std::string watching =
        room.spectators() > 0 ? tr_n("{} watching", "{} watching", room.spectators()) : "";
    fitted_text(ui.canvas, dotted({title_of(room.mode(), room.race()), seats, watching}), inside,
                small_style(ui));
    return response.activated;
  }

  std::string room_;
  std::string password_;
  std::string name_;
  pb::Role role_; // Of the last try, which a password completes.
  int new_room_mode_ = 0;
  bool unlisted_ = false;
  Millis refresh_at_{};
};

} // namespace

ScreenPointer rooms_screen(std::string room, pb::Role role) {
  return std::make_unique<RoomsScreen>(std::move(room), role);
}

} // namespace linefall::game
