// The queries on claimed names.
#pragma once

#include "interfaces/archive.hpp"
#include "store/database.hpp"

namespace linefall::server::accounts {

/// In any letter case.
std::optional<AccountId> owner_of(Database& database, std::string_view name);

std::optional<Account> find(Database& database, const std::string& fingerprint);
std::optional<Account> with_id(Database& database, AccountId account);

/// Nothing if the name, or one that looks like it, is claimed already.
std::optional<Account> claim(Database& database, Account wanted, const std::string& fingerprint,
                             Millis date);

/// False if the name is someone else's, or looks like it.
bool rename(Database& database, AccountId account, const std::string& name);

/// False if that is not the account's fingerprint.
bool erase(Database& database, AccountId account, const std::string& fingerprint, Millis date);

/// Also cancels its recovery code, which someone with less authority may have made.
void set_role(Database& database, AccountId account, AccountRole role);
std::vector<Account> with_roles(Database& database);

/// It takes the place of any earlier code of the account.
void add_recovery_code(Database& database, AccountId account, const std::string& code, Millis ends);
/// Spends the code, and gives its account that fingerprint. Nothing if the code is not valid.
std::optional<Account> recover(Database& database, const std::string& code,
                               const std::string& fingerprint, Millis date);

/// Nothing if the column is null.
std::optional<AccountId> id_in(const ResultRow& row, std::string_view column);
/// Reads the columns of `ratings` from a row that may have been joined to none.
Rating rating_in(const ResultRow& row);

} // namespace linefall::server::accounts
