// What only a room's host may ask: to change its settings, start, stop and hold rounds, and set the
// score.
#pragma once

#include "room/room.hpp"

namespace linefall::server {

/// For a room that waits. It is refused unless there are enough players or teams.
std::optional<Refusal> begin_countdown(Room& room);

/// Changes the settings, with all that follows from that. They must be of the room's kind: solo or
/// not.
void apply_settings(Room& room, const Settings& settings);

std::optional<Refusal> handle_host_request(Room& room, const Member& host,
                                           const pb::ClientMessage& message);

} // namespace linefall::server
