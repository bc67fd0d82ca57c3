// A numbered list of what has changed in the database that running nodes must act on. Each node
// reads on from the last number that it has seen.
#pragma once

#include "store/database.hpp"

namespace linefall::server::changes {

/// The database holds these values. `moderated` is the standing rooms, bans, mutes, forbidden names
/// and the message of the day.
enum class Kind : std::uint8_t { tournament, account, moderated, closed_room };

struct Change {
  Kind kind{};
  std::int64_t subject = 0; ///< The id of a tournament or an account.
  std::string text;         ///< The folded name of a room.
};

/// Until this transaction ends, no other can add a change. So the numbers rise in the order of the
/// commits, and what is read after it is not about to be changed.
void lock(Database& database);
/// Call it in a transaction. It takes the lock.
void add(Database& database, const Change& change);

/// 0 if there is none.
std::int64_t latest(Database& database);
/// Nothing if the list no longer goes back that far.
std::optional<std::vector<Change>> after(Database& database, std::int64_t number);

} // namespace linefall::server::changes
