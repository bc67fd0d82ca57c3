// The queries on claimed names and on bans.
#pragma once

#include "interfaces/archive.hpp"
#include "store/database.hpp"

namespace linefall::server::accounts {

/// In any letter case.
std::optional<AccountId> owner_of(Database& database, std::string_view name);

std::optional<Account> find(Database& database, const std::string& fingerprint);

/// Nothing if the name, or one that looks like it, is claimed already.
std::optional<Account> claim(Database& database, Account wanted, const std::string& fingerprint,
                             Millis date);

/// False if the name is someone else's, or looks like it.
bool rename(Database& database, AccountId account, const std::string& name);

/// False if that is not the account's fingerprint.
bool erase(Database& database, AccountId account, const std::string& fingerprint);

/// Reads the columns of `ratings` from a row that may have been joined to none.
Rating rating_in(const ResultRow& row);

std::vector<ServerBan> bans(Database& database);
void add_ban(Database& database, const ServerBan& ban);
void lift_ban(Database& database, const ServerBan& ban);

} // namespace linefall::server::accounts
