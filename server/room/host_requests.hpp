// What only a room's host may ask: to change its settings, start, stop and hold rounds, and set the
// score.
#pragma once

#include "room/room.hpp"

namespace linefall::server {

std::optional<Refusal> handle_host_request(Room& room, const Member& host,
                                           const pb::ClientMessage& message);

} // namespace linefall::server
