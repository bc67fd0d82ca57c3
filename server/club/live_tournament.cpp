#include "club/live_tournament.hpp"

#include "tournament/standings.hpp"

namespace linefall::server {

Millis due_date(const tournaments::Stored& stored) {
  const Millis starts_at{stored.value.spec.starts_at()};
  const bool scheduled = stored.value.state == tournament::State::open && starts_at != Millis{};
  return scheduled ? starts_at : stored.changed + tournament_idle_limit;
}

Result<Settings> series_settings(const pb::TournamentSpec& spec) {
  const auto rules = from_wire(spec.rules());
  pb::RoomSettings wanted;
  *wanted.mutable_rules() = spec.rules();
  *wanted.mutable_start() = spec.start();
  wanted.set_race(rules && !has_attacks(*rules));
  return changed({.seats = 2, .allow_auto_mode = false}, wanted);
}

LiveTournament live_tournament(Database& database, const tournaments::Stored& stored) {
  const tournament::Tournament& value = stored.value;
  const tournaments::Names names{database, stored.id};
  const auto settings = series_settings(value.spec);
  const std::vector<tournament::Standing> standings = standings_of(value);
  const std::vector<int> places = places_of(value);
  LiveTournament live{.over = value.over(), .due = due_date(stored)};

  for (int entrant = 0; entrant < value.size(); ++entrant) {
    pb::TournamentStatus& status = live.statuses[value.entrants[entrant].account];
    status.set_id(stored.id);
    status.set_name(value.spec.name());
    status.set_done(standings[entrant].done);
    status.set_place(value.over() || value.is_elimination() ? places[entrant] : 0);
    const std::optional<int> index = standings[entrant].playing;
    if (!index || !settings) {
      continue;
    }
    const tournament::Series& series = value.series[*index];
    const auto seat = [&](const tournament::Side& side) {
      const tournament::Entrant& player = value.entrants[side.entrant];
      return LiveSeries::Seat{player.account, names.of(player).name, side.wins};
    };
    status.set_room(tournament::room_name(stored.id, *index));
    status.set_opponent(seat(series.sides.at(series.sides[0].entrant == entrant ? 1 : 0)).name);
    status.set_title(value.title_of(series));
    status.set_attempt(series.attempt);
    LiveSeries& out = live.series[status.room()];
    out = {.tournament = stored.id,
           .index = *index,
           .step = series.step,
           .attempt = series.attempt,
           .tournament_name = value.spec.name(),
           .title = status.title(),
           .seats = {seat(series.sides[0]), seat(series.sides[1])},
           .settings = *settings,
           .no_show_time = value.spec.no_show_seconds() * 1s,
           .paused = value.paused};
    out.settings.first_to = value.first_to(series);
  }
  return live;
}

} // namespace linefall::server
