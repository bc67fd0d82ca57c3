// A room's settings and rules. The host changes them; everyone else can read them.
#include "game/screens/draft.hpp"
#include "game/screens/screens.hpp"
#include "game/ui/page.hpp"
#include "wire/rules_wire.hpp"

namespace linefall::game {
namespace {

struct RuleRow {
  std::string_view label;
  std::string_view hint;
  Range range;
  std::int32_t (pb::Rules::*get)() const;
  void (pb::Rules::*set)(std::int32_t);
};

constexpr auto rule_rows = std::to_array<RuleRow>({
    {"Starting level",
     "How fast pieces fall at first.",
     {1, max_start_level},
     &pb::Rules::start_level,
     &pb::Rules::set_start_level},
    {"Previews",
     "How many of the coming pieces show.",
     {0, max_previews},
     &pb::Rules::previews,
     &pb::Rules::set_previews},
    {"Lock delay",
     "How long a piece may rest before it locks.",
     {0, max_lock_delay, 50, " ms"},
     &pb::Rules::lock_delay,
     &pb::Rules::set_lock_delay},
    {"Clear time",
     "The wait after a clear.",
     {0, max_clear_time, 50, " ms"},
     &pb::Rules::clear_time,
     &pb::Rules::set_clear_time},
    {"Starting garbage",
     "Rows that every board starts with.",
     {0, max_starting_garbage},
     &pb::Rules::starting_garbage,
     &pb::Rules::set_starting_garbage},
    {"Garbage delay",
     "How long an attack takes to ripen.",
     {0, max_garbage_delay, 50, " ms"},
     &pb::Rules::garbage_delay,
     &pb::Rules::set_garbage_delay},
    {"Garbage cap",
     "The most rows that enter after one lock.",
     {1, well_height},
     &pb::Rules::garbage_cap,
     &pb::Rules::set_garbage_cap},
    {"Attack",
     "Scales every attack.",
     {0, max_attack_percent, 10, "%"},
     &pb::Rules::attack_percent,
     &pb::Rules::set_attack_percent},
});

void draw_match_rows(Ui& ui, List& list, pb::RoomSettings& settings) {
  list.heading("Match");
  int first_to = settings.first_to();
  number_row(ui, list.row(), "First to", first_to, {1, 99});
  ui.hint("The wins that take a series.");
  settings.set_first_to(first_to);

  int teams = std::max(settings.teams() - 1, 0);
  choice_row(ui, list.row(), "Teams", teams, {"Free for all", "2 teams", "3 teams", "4 teams"});
  settings.set_teams(teams == 0 ? 0 : teams + 1);

  int seats = settings.seats();
  number_row(ui, list.row(), "Seats", seats, {2, max_boards});
  settings.set_seats(seats);

  int start = settings.auto_start() - pb::AUTO_START_WHEN_READY;
  choice_row(ui, list.row(), "Rounds start", start, {"When ready", "Within 15 s", "By the host"});
  settings.set_auto_start(static_cast<pb::AutoStart>(start + pb::AUTO_START_WHEN_READY));
}

void draw_access_rows(Ui& ui, List& list, pb::RoomSettings& settings) {
  list.heading("Room");
  bool auto_mode = settings.allow_auto_mode();
  switch_row(ui, list.row(), "Allow auto mode", auto_mode);
  settings.set_allow_auto_mode(auto_mode);

  int seconds = settings.spectator_delay() / 1000;
  if (number_row(ui, list.row(), "Spectator delay", seconds, {0, 60, 1, " s"})) {
    settings.set_spectator_delay(seconds * 1000);
  }
  ui.hint("Spectators see each round this much later, so that they cannot coach.");

  bool unlisted = settings.unlisted();
  switch_row(ui, list.row(), "Unlisted", unlisted);
  settings.set_unlisted(unlisted);
}

void draw_rule_rows(Ui& ui, List& list, pb::Rules& rules) {
  list.heading("Boards");
  for (const RuleRow& row : rule_rows) {
    int value = (rules.*row.get)();
    Range range = row.range;
    if (const auto mode = mode_from_name(rules.mode());
        mode && row.get == &pb::Rules::starting_garbage) {
      range.least = rules_for(*mode).garbage_goal.value_or(0);
    }
    number_row(ui, list.row(), row.label, value, range);
    ui.hint(row.hint);
    (rules.*row.set)(value);
  }
  bool hold = rules.hold();
  bool half_turn = rules.half_turn();
  int dealing = rules.randomizer() - pb::RANDOMIZER_BAG;
  switch_row(ui, list.row(), "Hold", hold);
  switch_row(ui, list.row(), "Half turn", half_turn);
  choice_row(ui, list.row(), "Pieces", dealing, {"Bags of seven", "Independent"});
  rules.set_hold(hold);
  rules.set_half_turn(half_turn);
  rules.set_randomizer(static_cast<pb::Randomizer>(dealing + pb::RANDOMIZER_BAG));
}

class RoomRulesScreen final : public Screen {
public:
  RoomRulesScreen() : Screen{Scope::room} {}

  std::string_view name() const override { return "Rules"; }
  void update(Context& context) override { send(context, draft_.take_due(context.now)); }
  void suspend(Context& context) override { send(context, draft_.take(context.now)); }

  void draw(Context& context, Ui& ui) override {
    const ServerConnection& connection = *context.connection;
    const Page page{ui, "Rules", connection.is_host() ? "" : "Only the host can change these"};
    List list{ui, "rules", page.body};
    const pb::RoomSettings before =
        draft_.shown(connection.session().room()->settings(), context.now);
    pb::RoomSettings settings = before;
    if (!connection.in_solo_room()) {
      draw_match_rows(ui, list, settings);
    }
    draw_access_rows(ui, list, settings);
    if (connection.is_host()) {
      draw_password(context, ui, list);
    }
    draw_rule_rows(ui, list, *settings.mutable_rules());
    if (connection.is_host() && settings.SerializeAsString() != before.SerializeAsString()) {
      draft_.edit(settings);
    }
  }

private:
  static void send(Context& context, const std::optional<pb::RoomSettings>& settings) {
    if (settings && context.connection && context.connection->in_room) {
      context.connection->ask(
          [&](pb::ClientMessage& message) { *message.mutable_configure() = *settings; });
    }
  }

  void draw_password(Context& context, Ui& ui, List& list) {
    Rect line = list.row();
    const Rect set = line.cut_right(ui.px(72), ui.px(6));
    const bool locked = context.connection->session().room()->has_password();
    const bool entered = text_field(ui, line, password_,
                                    {"Password", locked ? "set" : "none", password_limit, true});
    ui.hint("An empty password unlocks the room.");
    if (button(ui, set, "Set") || entered) {
      pb::RoomSettings settings;
      settings.set_password(password_);
      send(context, settings);
      password_.clear();
    }
  }

  Draft<pb::RoomSettings> draft_;
  std::string password_;
};

} // namespace

ScreenPointer room_rules_screen() {
  return std::make_unique<RoomRulesScreen>();
}

} // namespace linefall::game
