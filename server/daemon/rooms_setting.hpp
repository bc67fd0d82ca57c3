// The setting `rooms`: the standing rooms that the operator writes down.
#pragma once

#include "store/standing_rooms.hpp"

namespace linefall::server {

/// From a JSON array. The problem names the room and the key.
Result<std::vector<StandingRoom>> parse_standing_rooms(std::string_view json);
/// What that reads back.
std::string text_of_standing_rooms(const std::vector<StandingRoom>& rooms);

} // namespace linefall::server
