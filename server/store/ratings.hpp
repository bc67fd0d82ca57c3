// How a rated round, or a ranked set, changes the ratings of its two players.
#pragma once

#include "interfaces/archive.hpp"
#include "store/database.hpp"

namespace linefall::server::ratings {

/// The accounts of a record's lines, but for those that have been deleted since the round.
using Owners = std::vector<std::optional<AccountId>>;

/// Call it in the transaction that stores the match.
void rate(Database& database, std::int64_t match, const MatchRecord& record, const Owners& owners);

} // namespace linefall::server::ratings
