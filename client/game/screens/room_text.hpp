// The words for what kind of room this is, and for what it is waiting for.
#pragma once

#include "game/state/server_connection.hpp"

namespace linefall::game {

std::string_view room_title(const ServerConnection& connection);

/// Its mode, its terms and the state of the connection, in one line.
std::string room_summary(const ServerConnection& connection, Millis now);

/// A sentence on what must happen before the next round.
std::string what_the_room_awaits(const ServerConnection& connection, Millis now);

} // namespace linefall::game
