// What a running node needs of a tournament. It is worked out on the database's thread, so that a
// large one costs the rooms nothing.
#pragma once

#include "room/settings.hpp"
#include "store/tournaments.hpp"

#include <map>

namespace linefall::server {

/// A series that is being played.
struct LiveSeries {
  struct Seat {
    AccountId account{};
    std::string name;
    int wins = 0;
  };

  std::int64_t tournament = 0;
  int index = 0;
  int step = 0;
  int attempt = 0;
  std::string tournament_name;
  std::string title;
  std::array<Seat, 2> seats;
  Settings settings;
  Millis no_show_time{};
  bool paused = false;
};

struct LiveTournament {
  bool over = false;
  /// When it starts by itself, or is cancelled because nothing has happened in it for long.
  Millis due{};
  std::map<std::string, LiveSeries> series; ///< By the name of its room.
  std::map<AccountId, pb::TournamentStatus> statuses;
};

/// How long a tournament lasts in which nothing happens.
inline constexpr Millis tournament_idle_limit = 30 * 24h;

LiveTournament live_tournament(Database& database, const tournaments::Stored& stored);
/// As LiveTournament::due.
Millis due_date(const tournaments::Stored& stored);
/// Of the rooms of a tournament, but for `first_to`.
Result<Settings> series_settings(const pb::TournamentSpec& spec);

} // namespace linefall::server
