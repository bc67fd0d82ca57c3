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
  const auto secret = context.keyring.secret_for(server_id, trimmed(context.launch.name));
  if (!secret) {
    context.refuse(secret.why());
    return std::nullopt;
  }
  return *secret;
}

void delete_account(ServerConnection& connection) {
  connection.deleting = connection.session().secret();
  connection.ask([&](pb::ClientMessage& message) {
    message.mutable_delete_account()->set_secret(connection.deleting);
  });
}

} // namespace linefall::game
