// The round of the present room as it is shown, and the place of the chat beside it.
#pragma once

#include "game/play/layout.hpp"
#include "game/state/context.hpp"

namespace linefall::game {

/// With its overlay, its series card and the sprint tools. It has no boards if there is no round.
Scene play_scene(const Context& context);

/// The round has ended, and the next of its series starts by itself.
bool next_round_follows(const ServerConnection& connection);

/// Says who has asked for a rematch that the player has not agreed to yet. Empty if nobody has.
std::string rematch_request(const ServerConnection& connection);

/// What the chat takes from the boards: the right of the window, or the foot of an upright one.
Margins chat_margins(const Ui& ui);
Rect chat_area(const Ui& ui);

} // namespace linefall::game
