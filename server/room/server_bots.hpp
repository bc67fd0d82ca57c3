// Seats bots that the server runs itself.
#pragma once

#include "room/room.hpp"

namespace linefall::server {

/// The bot counts against the limits of the host's address. With a `ticket`, it is
/// the bot that the room had on its last node.
std::optional<Refusal> add_server_bot(Room& room, const Member& host, const pb::AddBot& request,
                                      const pb::Booking::Ticket* ticket = nullptr);

} // namespace linefall::server
