// The solo games that count, and each player's best of them.
#pragma once

#include "interfaces/archive.hpp"
#include "store/database.hpp"

namespace linefall::server::bests {

/// For a solo game that counts, and has just been stored as that match.
void add(Database& database, std::int64_t match, const MatchRecord& record);

/// Takes a game off the leaderboards or puts it back, and finds its player's best anew. It does
/// nothing for a match that never counted.
void set_hidden(Database& database, std::int64_t match, bool hidden);

struct Best {
  Mode mode{};
  std::int64_t merit = 0; ///< The time in milliseconds, or minus the score.
  std::int64_t match = 0;
};

/// With those that were set in private rooms.
std::vector<Best> of_player(Database& database, AccountId player);

/// The place on its leaderboard of the best that this match is; 0 if it is none.
int rank_of(Database& database, std::int64_t match);

} // namespace linefall::server::bests
