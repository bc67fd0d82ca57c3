// Keeps the keyring in step with the names that the player claims, renames and deletes.
#pragma once

#include "game/app/context.hpp"

namespace linefall::game {

/// The secrets that this computer has for a server, the latest used first.
std::vector<KeptSecret> kept_secrets(Context& context, std::string_view server_id);

/// The one to sign in with: that of the name on the command line, or else the latest used.
std::optional<std::string> usual_secret(Context& context, std::string_view server_id);

/// The server has said who the player now is.
void note_account(Context& context, const pb::Account& account);

void delete_account(Visit& visit);

} // namespace linefall::game
