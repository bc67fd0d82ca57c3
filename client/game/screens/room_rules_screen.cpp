// A room's rules and settings: presets first, with the details on a screen of their own.
#include "game/play/round_text.hpp"
#include "game/screens/room_settings.hpp"
#include "game/screens/screens.hpp"
#include "game/state/club_feed.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace linefall::game {
namespace {

/// Buttons for the modes, in rows of `columns`. Returns the one that was chosen.
std::optional<Mode> choose_mode(Ui& ui, List& list, std::initializer_list<Mode> modes, int columns,
                                Mode present) {
  std::optional<Mode> chosen;
  Rect line;
  for (int index = 0; const Mode mode : modes) {
    line = index % columns == 0 ? list.row(40) : line;
    const Emphasis emphasis = mode == present ? Emphasis::primary : Emphasis::plain;
    const std::string length = mode == Mode::sprint ? " 40" : mode == Mode::dig ? " 10" : "";
    if (button(ui, line.column(index++ % columns, columns, ui.px(6)), title_of(mode) + length,
               emphasis)) {
      chosen = mode;
    }
    ui.hint(goal_of(rules_for(mode)) + ".");
  }
  return chosen;
}

std::optional<Mode> choose_preset(const ServerConnection& connection, Ui& ui, List& list,
                                  Mode present) {
  using enum Mode;
  if (connection.in_solo_room()) {
    list.heading("Presets");
    return choose_mode(ui, list,
                       {marathon, ultra, simple, sprint20, sprint, sprint100, dig, dig18, dig100},
                       3, present);
  }
  list.heading("Presets");
  const auto duel = choose_mode(ui, list, {league, versus}, 2, present);
  list.heading("Or a race, on the same pieces");
  const auto race =
      choose_mode(ui, list, {sprint20, sprint, sprint100, ultra, dig, dig18, dig100}, 4, present);
  return duel ? duel : race;
}

void draw_series_rows(Ui& ui, List& list, pb::RoomSettings& settings) {
  bool by_two = settings.win_by() > 1;
  switch_row(ui, list.row(), "Win by two", by_two);
  ui.hint("A series goes on until one side leads by two.");
  settings.set_win_by(by_two ? 2 : 1);

  bool winner_stays = settings.winner_stays();
  switch_row(ui, list.row(), "Winner stays on", winner_stays);
  ui.hint("When every seat is taken, the losers of a series go to the back of the queue.");
  settings.set_winner_stays(winner_stays);
}

void draw_match_rows(const ServerConnection& connection, Ui& ui, List& list,
                     pb::RoomSettings& settings) {
  list.heading("Match");
  int first_to = settings.first_to();
  number_row(ui, list.row(), "First to", first_to, {1, 99});
  ui.hint("The wins that take a series.");
  settings.set_first_to(first_to);

  if (connection.server_has(feature::rules)) {
    draw_series_rows(ui, list, settings);
  }
  if (!settings.race()) {
    int teams = std::max(settings.teams() - 1, 0);
    choice_row(ui, list.row(), "Teams", teams, {"Free for all", "2 teams", "3 teams", "4 teams"});
    settings.set_teams(teams == 0 ? 0 : teams + 1);
  }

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

void draw_reserved_seats(Ui& ui, List& list, pb::RoomSettings& settings) {
  constexpr std::size_t longest_list = 1000;
  const std::string names = fmt::format("{}", fmt::join(settings.reserved().names(), ", "));
  if (const auto typed = typed_row(ui, list.row(), "Reserved seats", names, longest_list)) {
    settings.mutable_reserved()->clear_names();
    for (const std::string_view name : words_of(*typed, ",")) {
      if (!trimmed(name).empty()) {
        settings.mutable_reserved()->add_names(std::string{trimmed(name)});
      }
    }
  }
  ui.hint("Names, with commas between them. A seat is kept for each.");
}

void draw_moderator_rows(ServerConnection& connection, Ui& ui, List& list) {
  const pb::RoomState& room = *connection.session().room();
  list.heading("As a moderator");
  if (bool standing = room.standing(); switch_row(ui, list.row(), "Standing room", standing)) {
    pb::ClubRequest request =
        moderator_request(standing ? "make_standing" : "end_standing", room.name());
    if (const pb::Member* host = connection.session().member(PlayerId{room.host_id()});
        host != nullptr && host->claimed()) {
      request.mutable_moderate()->add_owners(host->name());
    }
    connection.command(request);
  }
  ui.hint("It keeps its rules when it is empty, and belongs to its present host.");
  if (confirmed_button(ui, list.row(), "Close the room", "Put everyone out?")) {
    connection.command(moderator_request("close", room.name()));
  }
}

class RoomRulesScreen final : public RoomSettingsScreen {
public:
  std::string_view name() const override { return "Rules"; }

private:
  void edit(Context& context, Ui& ui, Rect body, pb::RoomSettings& settings) override {
    const ServerConnection& connection = *context.connection;
    List list{ui, "rules", body};
    const Preset preset = preset_of(settings);
    draw_rules_summary(ui, list, preset, company_in(context));
    std::optional<Mode> mode;
    const Rect line = list.row();
    const int buttons = connection.is_host() ? 3 : 2;
    if (button(ui, line.column(0, buttons, ui.px(6)), "Details")) {
      context.screens.push(rule_details_screen());
    }
    ui.hint("Every rule, one by one.");
    if (button(ui, line.column(1, buttons, ui.px(6)), "Your presets")) {
      context.screens.push(presets_screen(Scope::room));
    }
    ui.hint("Save these rules, share them as a link, or use others.");
    if (connection.is_host()) {
      mode = button(ui, line.column(2, buttons, ui.px(6)), "Reset")
                 ? std::optional{preset.rules.mode}
                 : mode;
      ui.hint("Puts every rule back as its mode has it.");
    }
    if (connection.is_host() && connection.server_has(feature::rules)) {
      const auto chosen = choose_preset(connection, ui, list, preset.rules.mode);
      mode = chosen ? chosen : mode;
    }
    if (mode) {
      apply_preset({.rules = rules_for(*mode)}, company_in(context), settings);
    }
    if (!connection.in_solo_room()) {
      draw_match_rows(connection, ui, list, settings);
    }
    draw_access_rows(ui, list, settings);
    if (!connection.in_solo_room() && connection.server_has(feature::reserved_seats)) {
      draw_reserved_seats(ui, list, settings);
    }
    if (connection.is_host()) {
      draw_password(context, ui, list);
    }
    if (connection.is_moderator()) {
      draw_moderator_rows(*context.connection, ui, list);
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

  std::string password_;
};

} // namespace

ScreenPointer room_rules_screen() {
  return std::make_unique<RoomRulesScreen>();
}

} // namespace linefall::game
