#include "bot/claimed_name.hpp"

#include "wire/text.hpp"

#include <fmt/core.h>

namespace linefall::bot {

std::optional<std::string> ClaimedName::secret_for(std::string_view server_id) {
  if (claiming_ == Claiming::no || !code_.empty()) {
    return std::nullopt;
  }
  const auto secret = keyring_.secret_for(server_id, name_);
  if (!secret) {
    unreadable_ = secret.problem();
    return std::nullopt;
  }
  asked_ = asked_ || secret->has_value();
  return *secret;
}

Outcome ClaimedName::step(client::Session& session, const client::Notices& notices) {
  if (claiming_ == Claiming::no) {
    ready_ = true;
    return std::nullopt;
  }
  if (unreadable_) {
    return unreadable_;
  }
  if (session.status() == client::Status::online && !std::exchange(asked_, true)) {
    pb::ClientMessage message;
    code_.empty() ? message.mutable_claim()->set_name(name_)
                  : message.mutable_recover()->set_code(code_);
    session.request(message);
  }
  for (const client::Notice& notice : notices) {
    const auto* error = std::get_if<pb::Error>(&notice);
    if (error != nullptr && (error->request() == "claim" || error->request() == "sign_in")) {
      return Problem{fmt::format("cannot play as {}: {}. The bots' secrets are in {}",
                                 in_quotes(name_), error->message(), keyring_.path().string())};
    }
    if (error != nullptr && error->request() == "recover") {
      return Problem{"--code: " + error->message()};
    }
    const auto* account = std::get_if<pb::Account>(&notice);
    ready_ = ready_ || account != nullptr;
    if (account == nullptr || account->secret().empty()) {
      continue;
    }
    if (!std::exchange(code_, {}).empty()) {
      name_ = account->name();
    }
    if (const auto problem = keyring_.keep({account->secret(), account->name()})) {
      return Problem{fmt::format("{}. The name is claimed, so keep this line for that file: {} {}",
                                 problem->why, account->secret(), account->name())};
    }
  }
  return std::nullopt;
}

} // namespace linefall::bot
