// The choice of an auto-player, its style and its pace: for auto mode, sparring and a room's bots.
#pragma once

#include "game/ui/page.hpp"

namespace linefall::game {

/// Choosing a level also sets the pace that goes with it. `styles` is false for a server that knows
/// none.
void player_rows(Ui& ui, List& list, ai::AutoPlayer& auto_player, bool styles = true);

} // namespace linefall::game
