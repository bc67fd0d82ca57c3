// A host's kicks, bans and mutes. Bans and mutes also reach someone who has just left.
#pragma once

#include "room/room.hpp"

namespace linefall::server {

Refusal not_in_room(std::uint32_t player_id);

std::optional<Refusal> kick(Room& room, const Member& host, const pb::Kick& request);
std::optional<Refusal> mute(Room& room, const Member& host, const pb::Mute& request);

} // namespace linefall::server
