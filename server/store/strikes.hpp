// Striking a match takes it off the leaderboards and takes back its rating changes. It stays in the
// history, marked as struck.
#pragma once

#include "store/database.hpp"

namespace linefall::server::strikes {

/// Call it in a transaction. False if there is no such match, or it is that way already.
bool set_struck(Database& database, std::int64_t match, bool struck);

} // namespace linefall::server::strikes
