// What has changed in the database since a node last looked. Its own commands and those of other
// nodes reach it in the same way.
#pragma once

#include "club/live_tournament.hpp"
#include "store/standing_rooms.hpp"

namespace linefall::server {

/// All that moderators set for the whole server. It is small, so any change reads it all again.
struct ModeratedState {
  std::vector<ServerBan> bans;
  std::vector<ServerBan> mutes;
  std::vector<std::string> forbidden_names;
  std::vector<StandingRoom> rooms;
  std::string message_of_the_day;
};

struct News {
  /// Of the latest change. Nothing if too much has changed, and the node must read everything.
  std::optional<std::int64_t> number;
  std::optional<ModeratedState> moderated;
  std::map<std::int64_t, LiveTournament> tournaments;
  std::map<AccountId, std::optional<Account>> accounts; ///< Nothing for one that is deleted.
  std::vector<std::string> closed_rooms;
};

News news_after(Database& database, std::int64_t number);
/// With all the tournaments that are not over, and with these, which the node has in its memory.
News all_news(Database& database, std::vector<std::int64_t> tournament_ids,
              const std::vector<AccountId>& account_ids);

} // namespace linefall::server
