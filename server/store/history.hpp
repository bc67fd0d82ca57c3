// The queries behind the HTTP routes, which answer in the shapes of docs/http.md. None of them
// shows an unlisted match.
#pragma once

#include "engine/rules.hpp"
#include "store/database.hpp"

namespace linefall::server::history {

/// JSON, or nothing if there is no such thing.
using Answer = std::optional<std::string>;

struct LeaderboardPage {
  Mode mode{};
  bool bots = false;
  int offset = 0;
  int limit = 0;
  std::optional<Millis> since; ///< Only games from this date on count.
};

struct MatchesPage {
  std::string player;   ///< Empty for all.
  std::string opponent; ///< With a player: only the duels of these two.
  std::optional<Mode> mode;
  std::string room; ///< Empty for all.
  std::int64_t before = std::numeric_limits<std::int64_t>::max();
  int limit = 0;
};

struct SeriesPage {
  std::string room; ///< Empty for all.
  std::int64_t before = std::numeric_limits<std::int64_t>::max();
  int limit = 0;
};

Answer leaderboard(Database& database, const LeaderboardPage& page);
Answer profile(Database& database, std::string_view name);
/// The claimed names that contain the text, in any letter case, the shortest first.
Answer players(Database& database, std::string_view text, int limit);

Answer matches(Database& database, const MatchesPage& page);
Answer match(Database& database, std::int64_t id);

Answer series_list(Database& database, const SeriesPage& page);
Answer one_series(Database& database, std::int64_t id);
/// The duels of two claimed names that have not been struck.
Answer head_to_head(Database& database, std::string_view player, std::string_view opponent);
/// Those that are not over first, and then the newest.
Answer tournament_list(Database& database, int offset, int limit);

struct TournamentView {
  std::int64_t id = 0;
  std::int64_t known_revision = 0; ///< If it is still at this one, the answer has nothing else.
  std::size_t most_series = std::numeric_limits<std::size_t>::max(); ///< The latest are kept.
};

Answer one_tournament(Database& database, const TournamentView& view);

/// The file, with its players' present names.
std::optional<std::string> replay(Database& database, std::int64_t match);

} // namespace linefall::server::history
