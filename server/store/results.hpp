// The queries that store a finished round, and what follows from it: ratings and bests.
#pragma once

#include "interfaces/archive.hpp"
#include "store/database.hpp"

namespace linefall::server::results {

/// Call it in a transaction. Returns the match's id.
std::int64_t add_match(Database& database, const MatchRecord& record);

/// As add_match(), but a record that is stored already changes nothing, and gets the same
/// answer again.
SavedMatch save(Database& database, const MatchRecord& record);

/// Deletes a batch of the replays from before `date`, but never that of a best, of a tournament,
/// or of a match that is reported or struck. True if there may be more.
bool expire_replays(Database& database, Millis date);

} // namespace linefall::server::results
