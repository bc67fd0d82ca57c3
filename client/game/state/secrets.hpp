// The secrets of the player's claimed names: finding them, and asking to delete one.
#pragma once

#include "game/state/context.hpp"

namespace linefall::game {

/// The secrets that this computer has for a server, the latest used first.
std::vector<KeptSecret> kept_secrets(Context& context, std::string_view server_id);

/// The one to sign in with: that of the name on the command line, or else the latest used.
std::optional<std::string> usual_secret(Context& context, std::string_view server_id);

void delete_account(ServerConnection& connection);

} // namespace linefall::game
