// A room's rules and settings: presets first, with the details on a screen of their own.
#include "game/play/round_text.hpp"
#include "game/render/wording.hpp"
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
  ListGrid grid{ui, list, columns, 40};
  for (const Mode mode : modes) {
    const Emphasis emphasis = mode == present ? Emphasis::primary : Emphasis::plain;
    const std::string length = mode == Mode::sprint ? " 40" : mode == Mode::dig ? " 10" : "";
    if (button(ui, grid.cell(), title_of(mode) + length, emphasis)) {
      chosen = mode;
    }
    ui.hint(as_sentence(goal_of(rules_for(mode))));
  }
  return chosen;
}

std::optional<Mode> choose_preset(const ServerConnection& connection, Ui& ui, List& list,
                                  Mode present) {
  using enum Mode;
  list.heading(tr("Presets"));
  if (connection.in_solo_room()) {
    return choose_mode(ui, list,
                       {marathon, ultra, simple, sprint20, sprint, sprint100, dig, dig18, dig100},
                       3, present);
  }
  const auto duel = choose_mode(ui, list, {league, versus}, 2, present);
  list.heading(tr("Or a race, on the same pieces"));
  const auto race =
      choose_mode(ui, list, {sprint20, sprint, sprint100, ultra, dig, dig18, dig100}, 4, present);
  return duel ? duel : race;
}

void draw_series_rows(Ui& ui, List& list, pb::RoomSettings& settings) {
  bool by_two = settings.win_by() > 1;
  switch_row(ui, list.row(), tr("Win by two"), by_two);
  ui.hint(tr("A series goes on until one side leads by two."));
  settings.set_win_by(by_two ? 2 : 1);

  bool winner_stays = settings.winner_stays();
  switch_row(ui, list.row(), tr("Winner stays on"), winner_stays);
  ui.hint(tr("When every seat is taken, the losers of a series go to the back of the queue."));
  settings.set_winner_stays(winner_stays);
}

void draw_match_rows(const ServerConnection& connection, Ui& ui, List& list,
                     pb::RoomSettings& settings) {
  list.heading(tr("Match"));
  int first_to = settings.first_to();
  number_row(ui, list.row(), tr("First to"), first_to, {1, 99});
  ui.hint(tr("The wins that take a series."));
  settings.set_first_to(first_to);

  if (connection.server_has(feature::rules)) {
    draw_series_rows(ui, list, settings);
  }
  if (!settings.race()) {
    const auto team_count = [](int count) { return tr_n("{} team", "{} teams", count); };
    int teams = std::max(settings.teams() - 1, 0);
    choice_row(ui, list.row(), tr("Teams"), teams,
               {std::string{tr("Free for all")}, team_count(2), team_count(3), team_count(4)});
    settings.set_teams(teams == 0 ? 0 : teams + 1);
  }

  int seats = settings.seats();
  number_row(ui, list.row(), tr("Seats"), seats, {2, max_boards});
  settings.set_seats(seats);

  int start = settings.auto_start() - pb::AUTO_START_WHEN_READY;
  constexpr std::array<std::string_view, 3> starts{
      translatable("When ready"), translatable("Within 15 s"), translatable("By the host")};
  choice_row(ui, list.row(), tr("Rounds start"), start, translated(starts));
  settings.set_auto_start(static_cast<pb::AutoStart>(start + pb::AUTO_START_WHEN_READY));
}

void draw_access_rows(Ui& ui, List& list, pb::RoomSettings& settings) {
  list.heading(tr("Room"));
  bool auto_mode = settings.allow_auto_mode();
  switch_row(ui, list.row(), tr("Allow auto mode"), auto_mode);
  settings.set_allow_auto_mode(auto_mode);

  int seconds = settings.spectator_delay() / 1000;
  if (number_row(ui, list.row(), tr("Spectator delay"), seconds, {0, 60, 1, tr(" s")})) {
    settings.set_spectator_delay(seconds * 1000);
  }
  ui.hint(tr("Spectators see each round this much later, so that they cannot coach."));

  bool unlisted = settings.unlisted();
  switch_row(ui, list.row(), tr("Unlisted"), unlisted);
  settings.set_unlisted(unlisted);
}

void draw_reserved_seats(Ui& ui, List& list, pb::RoomSettings& settings) {
  constexpr std::size_t longest_list = 1000;
  const std::string names = fmt::format("{}", fmt::join(settings.reserved().names(), ", "));
  if (const auto typed = typed_row(ui, list.row(), tr("Reserved seats"), names, longest_list)) {
    settings.mutable_reserved()->clear_names();
    for (const std::string_view name : words_of(*typed, ",")) {
      if (!trimmed(name).empty()) {
        settings.mutable_reserved()->add_names(std::string{trimmed(name)});
      }
    }
  }
  ui.hint(tr("Names, with commas between them. A seat is kept for each."));
}

void draw_moderator_rows(ServerConnection& connection, Ui& ui, List& list) {
  const pb::RoomState& room = *connection.session().room();
  list.heading(tr("As a moderator"));
  if (bool standing = room.standing(); switch_row(ui, list.row(), tr("Standing room"), standing)) {
    pb::ClubRequest request =
        moderator_request(standing ? "make_standing" : "end_standing", room.name());
    if (const pb::Member* host = connection.session().member(PlayerId{room.host_id()});
        host != nullptr && host->claimed()) {
      request.mutable_moderate()->add_owners(host->name());
    }
    connection.command(request);
  }
  ui.hint(tr("It keeps its rules when it is empty, and belongs to its present host."));
  if (confirmed_button(ui, list.row(), tr("Close the room"), tr("Put everyone out?"))) {
    connection.command(moderator_request("close", room.name()));
  }
}

class RoomRulesScreen final : public RoomSettingsScreen {
public:
  std::string_view name() const override { return translatable("Rules"); }

private:
  void edit(Context& context, Ui& ui, Rect body, pb::RoomSettings& settings) override {
    const ServerConnection& connection = *context.connection;
    List list{ui, "rules", body};
    const Preset preset = preset_of(settings);
    draw_rules_summary(ui, list, preset, company_in(context));
    std::optional<Mode> mode;
    const Rect line = list.row();
    const int buttons = connection.is_host() ? 3 : 2;
    if (button(ui, line.column(0, buttons, ui.px(6)), tr("Details"))) {
      context.screens.push(rule_details_screen());
    }
    ui.hint(tr("Every rule, one by one."));
    if (button(ui, line.column(1, buttons, ui.px(6)), tr("Your presets"))) {
      context.screens.push(presets_screen(Scope::room));
    }
    ui.hint(tr("Save these rules, share them as a link, or use others."));
    if (connection.is_host()) {
      mode = button(ui, line.column(2, buttons, ui.px(6)), tr("Reset"))
                 ? std::optional{preset.rules.mode}
                 : mode;
      ui.hint(tr("Puts every rule back as its mode has it."));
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
    const bool locked = context.connection->session().room()->has_password();
    const std::string_view state = locked ? tr_in("password", "set") : tr_in("password", "none");
    if (field_with_button(ui, list.row(), password_, {tr("Password"), state, password_limit, true},
                          tr("Set"), tr("An empty password unlocks the room."))) {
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
