// The part of an operator's command that each node carries out on its own players.
#pragma once

#include "lobby/lobby.hpp"

namespace linefall::server {

/// Returns a JSON array, to be joined to those of the other nodes.
std::string run_command_here(Lobby& lobby, const pb::Order& order);

} // namespace linefall::server
