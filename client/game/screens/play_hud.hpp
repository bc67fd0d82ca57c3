// Which buttons and which controls the play screen offers, for a player and for a spectator.
#pragma once

#include "game/play/hud.hpp"
#include "game/state/context.hpp"

namespace linefall::game {

/// Those that move a piece.
std::vector<ListedControl> controls_under(const Rules& rules);

bool allows_auto_mode(const ServerConnection& connection);

Hud hud_for(const Context& context, const Scene& scene);

/// As a button shows it.
std::string targeting_label(pb::Targeting targeting);

/// The next, and the first after the last.
pb::Targeting targeting_after(pb::Targeting targeting);

} // namespace linefall::game
