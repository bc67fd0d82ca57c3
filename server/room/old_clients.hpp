// Keeps a client of version 0.1 out of rules that it would mispredict, and tells it where it can
// play them.
#pragma once

#include "limits/refusal.hpp"
#include "room/settings.hpp"

namespace linefall::server {

class Room;
struct Player;
struct Services;

/// Why the player's client cannot be in a room of that name with these settings, if it cannot.
std::optional<Refusal> check_client(const Services& services, const Player& player,
                                    const Settings& settings, const std::string& room);

/// The same for taking over a seat, whose round may be under rules that have since been changed.
std::optional<Refusal> check_client_for_seat(const Player& player, const Room& room);

/// After a change of the rules.
void put_out_old_clients(Room& room);

/// An old client that changes the mode sends back the fields that it does not know, and they would
/// override the new mode's values. This takes them out.
void drop_echoed_rules(pb::Rules& asked, const Rules& present);

} // namespace linefall::server
