// What happens to those whom the IdleWatch finds holding a room up.
#pragma once

#include "room/room.hpp"

namespace linefall::server {

/// An idle player loses their seat. An idle host who alone can start a round loses the role.
void deal_with_idlers(Room& room);

} // namespace linefall::server
