#include "club/name_commands.hpp"

#include "interfaces/player_names.hpp"
#include "store/accounts.hpp"
#include "store/sanctions.hpp"
#include "wire/secret.hpp"
#include "wire/text.hpp"

#include <random>

namespace linefall::server {
namespace {

constexpr Millis recovery_time = 24h;

ClubReply rename_account(const Command& command, const Account& account, const std::string& name) {
  if (const auto problem = check_claimed_name(name, sanctions::forbidden_names(command.database))) {
    return invalid(*problem);
  }
  if (!accounts::rename(command.database, account.id, name)) {
    return name_taken(name);
  }
  command.log("rename", account.name, name);
  return answer_done(sentence("name_changed", account.name, name));
}

ClubReply issue_recovery_code(const Command& command, const Account& account) {
  std::random_device device;
  std::uniform_int_distribution<std::uint64_t> bits;
  const std::uint64_t high = bits(device);
  const std::string code = make_recovery_code(high, bits(device));
  accounts::add_recovery_code(command.database, account.id, code, command.date + recovery_time);
  command.log("recover", account.name);
  pb::ClubAnswer answer =
      answer_done(sentence("recovery_code_issued", account.name, recovery_time / 1h));
  answer.set_code(code);
  return answer;
}

ClubReply give_role(const Command& command, const Account& account, const std::string& word) {
  const auto role = enum_named<AccountRole>(role_names, word == "none" ? "" : word);
  if (!role || word.empty()) {
    return invalid({"the role must be moderator, organiser or none, not " + in_quotes(word)});
  }
  accounts::set_role(command.database, account.id, *role);
  command.log("role", account.name, word);
  return answer_done(account.name +
                     (word == "none" ? " has no role now" : " now has the role " + word));
}

} // namespace

ClubReply command_name(const Command& command, const pb::ModerationCommand& request) {
  const std::string& action = request.action();
  const std::string text{trimmed(request.text())};
  const auto account = command.named(request.subject());
  if (!account) {
    return name_unclaimed(request.subject());
  }
  if (!command.by_operator && action == "role") {
    return forbidden(sentence("operator_only_roles"));
  }
  if (!command.by_operator && account->role == AccountRole::moderator) {
    return forbidden(sentence("operator_only_moderators"));
  }
  if (action == "rename") {
    return rename_account(command, *account, text);
  }
  if (action == "recover") {
    return issue_recovery_code(command, *account);
  }
  if (action == "role") {
    return give_role(command, *account, case_folded(text));
  }
  accounts::erase(command.database, account->id, account->fingerprint, command.date);
  command.log("delete", account->name, text);
  return answer_done(sentence("delete_done", account->name));
}

} // namespace linefall::server
