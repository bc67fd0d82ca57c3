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

std::optional<Account> Command::named(std::string_view name) const {
  const auto id = accounts::owner_of(database, trimmed(name));
  return id ? accounts::with_id(database, *id) : std::nullopt;
}

Command begin_command(Database& database, Millis date, bool by_operator,
                      const std::optional<Account>& account) {
  changes::lock(database);
  return {database, date, by_operator,
          account ? accounts::find(database, account->fingerprint) : std::nullopt};
}

pb::ClubAnswer answer_done(const Sentence& done) {
  pb::ClubAnswer answer;
  answer.set_done(done.text);
  set_sentence(answer, done.parts);
  return answer;
}

Refusal name_unclaimed(std::string_view name) {
  return invalid(sentence("name_unclaimed", quotable(name)));
}

} // namespace linefall::server
