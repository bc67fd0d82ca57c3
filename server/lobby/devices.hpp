// A claimed name may be signed in on several devices, and plays on one of them.
#pragma once

#include "lobby/player_list.hpp"

namespace linefall::server {

/// Another device of the account that has a seat, or waits for one. Null if there is none.
Player* other_playing_device(const PlayerList& players, const Player& player, AccountId account);

/// Call it before a request is carried out. If that asks to play, the name's other device gives up
/// its place, unless that would lose a round or a set.
std::optional<Refusal> move_play_here(const PlayerList& players, Player& player,
                                      const pb::ClientMessage& request, Millis now);

} // namespace linefall::server
