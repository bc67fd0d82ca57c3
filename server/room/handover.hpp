// Moves a room to another node. The old node writes a Booking, which holds the room's state and a
// ticket for each member. It sends each member to the new node, where their ticket gets them their
// seat back. The quick-match queue books a room for each pair in the same way.
#pragma once

#include "room/room.hpp"

namespace linefall::server {

/// Fills in what a quick match's booking lacks, or one from a node of version 0.1: each ticket's
/// identity, the owner, and the series.
pb::Booking completed(pb::Booking booking);

bool has_ticket(const pb::Booking& booking, const Player& player, std::string_view code);

/// Removes the ticket from the booking, so that it works once.
std::optional<pb::Booking::Ticket> take_ticket(pb::Booking& booking, const Player& player,
                                               std::string_view code);

/// Gives a member who has just entered what their ticket says that they had.
void restore_member(Room& room, Member& member, const pb::Booking::Ticket& ticket);

/// The member is ready for a first round, and the opponent who was booked has not arrived.
bool opponent_never_came(const Room& room, const Player& player);

/// No round is on, and the last result has been saved, and has had time to be read.
bool ready_to_move(const Room& room);

/// Gives each member a ticket, and says who has which.
pb::Booking book_members(Room& room);

/// What each member is to ask of the room's next node.
std::vector<std::pair<Player*, pb::Redirect>> redirects_for(const Room& room);

} // namespace linefall::server
