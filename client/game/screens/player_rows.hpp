// The choice of an auto-player and its pace, for auto mode and for a room's bots.
#pragma once

#include "game/ui/page.hpp"

namespace linefall::game {

/// `offered` may have names that only a newer server knows. Choosing a player that this version
/// knows also sets the pace that goes with it.
void player_rows(Ui& ui, List& list, const std::vector<std::string>& offered, int& player,
                 double& pieces_per_second);

} // namespace linefall::game
