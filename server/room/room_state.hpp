// A room as the messages that describe it: RoomState for its members, and RoomSummary for the list.
#pragma once

#include "room/room.hpp"

namespace linefall::server {

pb::RoomSummary summary_of(const Room& room);

void describe_member(const Member& member, int wins, pb::Member& out);

void send_state(const Room& room, const Player& player);
void broadcast_state(const Room& room);

} // namespace linefall::server
