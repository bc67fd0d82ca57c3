// What any member of a room may ask: to play, sit, stand, be ready, talk, and change team.
#pragma once

#include "room/room.hpp"

namespace linefall::server {

/// Passes a request that only a host may make on to handle_host_request().
std::optional<Refusal> handle_member_request(Room& room, Player& player,
                                             const pb::ClientMessage& message);

} // namespace linefall::server
