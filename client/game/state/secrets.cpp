#include "game/state/secrets.hpp"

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

void delete_account(ServerConnection& connection) {
  connection.deleting = connection.session().secret();
  connection.ask([&](pb::ClientMessage& message) {
    message.mutable_delete_account()->set_secret(connection.deleting);
  });
}

} // namespace linefall::game
