#include "club/command.hpp"

#include "store/accounts.hpp"
#include "store/changes.hpp"
#include "store/reports.hpp"
#include "wire/text.hpp"

namespace linefall::server {

void Command::log(const std::string& action, const std::string& subject, const std::string& text,
                  std::int64_t match) const {
  reports::log(database,
               {account && !by_operator ? account->name : "", action, subject, text, match}, date);
}

Result<Account> Command::named(std::string_view name) const {
  const auto id = accounts::owner_of(database, trimmed(name));
  const auto found = id ? accounts::with_id(database, *id) : std::nullopt;
  return found ? Result<Account>{*found}
               : Problem{"nobody has claimed the name " + in_quotes(name)};
}

Command begin_command(Database& database, Millis date, bool by_operator,
                      const std::optional<Account>& account) {
  changes::lock(database);
  return {database, date, by_operator,
          account ? accounts::find(database, account->fingerprint) : std::nullopt};
}

pb::ClubAnswer answer_done(std::string sentence) {
  pb::ClubAnswer answer;
  answer.set_done(std::move(sentence));
  return answer;
}

} // namespace linefall::server
