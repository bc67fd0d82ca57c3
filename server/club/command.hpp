// What every command of a club has: who gives it, the transaction that it runs in, and its reply.
#pragma once

#include "interfaces/archive.hpp"
#include "limits/refusal.hpp"
#include "store/database.hpp"

#include <variant>

namespace linefall::server {

using ClubReply = std::variant<pb::ClubAnswer, Refusal>;

struct Command {
  Database& database;
  Millis date{};
  bool by_operator = false;
  /// As it is in this transaction, so a role that has just been taken away counts for nothing.
  std::optional<Account> account;

  bool by_moderator() const {
    return by_operator || (account && account->role == AccountRole::moderator);
  }
  void log(const std::string& action, const std::string& subject, const std::string& text = {},
           std::int64_t match = 0) const;
  /// The account with that name, in any letter case.
  std::optional<Account> named(std::string_view name) const;
};

/// `account` is the one that the sender has signed in to. It counts only if its secret is
/// unchanged.
Command begin_command(Database& database, Millis date, bool by_operator,
                      const std::optional<Account>& account);

pb::ClubAnswer answer_done(const Sentence& done);
Refusal name_unclaimed(std::string_view name);

} // namespace linefall::server
