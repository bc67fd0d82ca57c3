#include "game/screens/room_text.hpp"

#include "game/play/round_text.hpp"
#include "game/render/wording.hpp"
#include "game/screens/room_settings.hpp"
#include "language/translate.hpp"
#include "wire/rules_text.hpp"

namespace linefall::game {
namespace {

std::string what_the_series_awaits(const ServerConnection& connection, Millis now) {
  const pb::TournamentRoom& series = *connection.series_room();
  if (series.over() || series.paused()) {
    return std::string{series.over() ? tr("This series is over.")
                                     : tr("The organiser has paused the tournament.")};
  }
  if (!series.has_no_show_at()) {
    return "";
  }
  const std::string left =
      clock_text(Millis{series.no_show_at()} - connection.session().server_time(now) + 999ms, 0);
  return connection.seated() && !connection.self().ready()
             ? tr("Be ready within {}, or you lose the series.", left)
             : tr("Whoever is not ready within {} loses the series.", left);
}

std::string_view what_an_idle_room_awaits(const ServerConnection& connection) {
  const pb::RoomState& room = *connection.session().room();
  if (connection.in_solo_room()) {
    return tr("Waiting for the player to start.");
  }
  if (std::ranges::count(room.members(), pb::ROLE_SEATED, &pb::Member::role) < 2) {
    return tr("A round needs two players.");
  }
  return room.settings().auto_start() == pb::AUTO_START_OFF
             ? tr("The host starts each round.")
             : tr("The round starts when all are ready.");
}

} // namespace

std::string_view room_title(const ServerConnection& connection) {
  const pb::RoomState& room = *connection.session().room();
  if (room.ranked_set() || room.quick_match()) {
    return room.ranked_set() ? tr("Ranked set") : tr("Quick match");
  }
  return room.has_tournament() ? room.tournament().title() : room.name();
}

std::string room_summary(const ServerConnection& connection, Millis now) {
  const pb::RoomState& room = *connection.session().room();
  const pb::RoomSettings& settings = room.settings();
  std::string text;
  const auto add = [&](bool wanted, std::string_view part) {
    if (wanted) {
      text.append(text.empty() ? "" : "  ·  ").append(part);
    }
  };
  if (const auto& players = room.tournament().players(); !players.empty()) {
    add(true, players.size() == 2 ? tr("{} v {}", players[0], players[1]) : players[0]);
  }
  const auto preset = preset_of(settings);
  const std::string mode = title_of(settings.rules().mode(), settings.race());
  // Translators: {} is a mode whose rules the host has changed.
  add(true,
      differences_from_mode(preset.rules, preset.start).empty() ? mode : tr("{}, changed", mode));
  add(settings.teams() > 0, tr_n("{} team", "{} teams", settings.teams()));
  add(settings.first_to() > 1, tr("First to {}", settings.first_to()));
  add(settings.win_by() > 1, tr("Win by 2"));
  add(settings.winner_stays(), tr("Winner stays on"));
  add(room.on_hold(), tr("On hold"));
  add(room.has_password(), tr("Locked"));
  add(settings.unlisted(), tr("Unlisted"));
  const std::string health = connection.health(now).first;
  add(!health.empty(), health);
  return text;
}

std::string what_the_room_awaits(const ServerConnection& connection, Millis now) {
  const pb::RoomState& room = *connection.session().room();
  if (room.phase() != pb::ROOM_PHASE_WAITING) {
    return std::string{tr("A round is under way.")};
  }
  if (room.has_tournament()) {
    return what_the_series_awaits(connection, now);
  }
  if (room.on_hold()) {
    return std::string{tr("The host has put the next round on hold.")};
  }
  if (room.has_auto_start_at()) {
    const Millis left = Millis{room.auto_start_at()} - connection.session().server_time(now);
    return tr("The round starts in {} s.", std::max(left, 0ms) / 1s + 1);
  }
  return std::string{what_an_idle_room_awaits(connection)};
}

} // namespace linefall::game
