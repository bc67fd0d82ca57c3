// The part of a host's command that each node carries out on its own players.
#pragma once

#include "rooms/lobby.hpp"

namespace linefall::server {

/// Returns a JSON array, to be joined to those of the other nodes.
std::string carry_out_here(Lobby& lobby, const pb::Order& order);

} // namespace linefall::server
