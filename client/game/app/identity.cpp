#include "game/app/identity.hpp"

#include "game/screens/screens.hpp"

namespace linefall::game {

std::vector<KeptSecret> kept_secrets(Context& context, std::string_view server_id) {
  auto secrets = context.keyring.secrets_for(server_id);
  if (!secrets) {
    context.refuse(secrets.why());
    return {};
  }
  return std::move(*secrets);
}

std::optional<std::string> usual_secret(Context& context, std::string_view server_id) {
  const std::string wanted = case_folded(trimmed(context.launch.name));
  for (const KeptSecret& kept : kept_secrets(context, server_id)) {
    if (wanted.empty() || wanted == case_folded(kept.name)) {
      return kept.secret;
    }
  }
  return std::nullopt;
}

void note_account(Context& context, const pb::Account& account) {
  Visit& visit = *context.visit;
  const std::string& secret = visit.session().secret();
  if (!account.claimed()) {
    // Only a deletion that was asked for here costs the secret.
    if (const std::string deleted = std::exchange(visit.deleting, {}); !deleted.empty()) {
      const auto problem = context.keyring.forget(deleted);
      problem ? context.refuse(problem->why) : context.tell("Your name and its data are deleted");
    }
    return;
  }
  if (secret.empty()) {
    return;
  }
  const auto problem = context.keyring.keep({secret, account.name()});
  visit.secret_kept = !problem;
  if (problem) {
    context.refuse(problem->why);
  }
  // The server cannot tell a new secret again, so the player must see one that could not be kept.
  if (problem && !account.secret().empty() && context.screens.top().name() != account_screen_name) {
    context.screens.push(account_screen());
  }
}

void delete_account(Visit& visit) {
  visit.deleting = visit.session().secret();
  visit.ask([&](pb::ClientMessage& message) {
    message.mutable_delete_account()->set_secret(visit.deleting);
  });
}

} // namespace linefall::game
