// What the game does about each thing that a server says.
#pragma once

#include "game/state/context.hpp"

namespace linefall::game {

void act_on(Context& context, const client::Notice& notice);

} // namespace linefall::game
