// What the game does about its server's tournaments, and with the answers to its ClubRequests.
#pragma once

#include "game/state/context.hpp"

namespace linefall::game {

void note_club_answer(Context& context, const pb::ClubAnswer& answer);
void note_club_refusal(Context& context, const pb::Error& error);

/// Call it on entering the room of a series, before its screen opens. The player comes back from it
/// to the tournament's screen.
void enter_series_room(Context& context);
/// Takes the player to their next series, unless that would cut a round or its result short.
void follow_tournaments(Context& context);

} // namespace linefall::game
