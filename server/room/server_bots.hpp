// Seats bots that the server runs itself.
#pragma once

#include "room/room.hpp"

namespace linefall::server {

/// The bot counts against the limits of the host's address.
std::optional<Refusal> add_server_bot(Room& room, const Member& host, const pb::AddBot& request);

} // namespace linefall::server
