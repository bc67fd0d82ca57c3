// Finds claimed names that look like a given one, by Unicode's rules for confusables (UTS #39).
#pragma once

#include "interfaces/archive.hpp"
#include "store/database.hpp"

namespace linefall::server::lookalikes {

/// Whether it looks like a reserved name, or like the name of any account but `except`.
bool is_taken(Database& database, std::string_view name, std::optional<AccountId> except = {});

/// Whether a guest with this name could be taken for a claimed name, or for a deleted player.
bool would_mislead(Database& database, std::string_view name);

/// Works out the keys of a batch of names that have none. True if there may be more. Call it in a
/// transaction: until that ends, no other node can claim or rename.
bool update_keys(Database& database);

} // namespace linefall::server::lookalikes
