// Keeps the screens and the session in step: what the server says opens and closes screens, and
// closing the last screen of a room or a server leaves it.
#pragma once

#include "game/state/context.hpp"

namespace linefall::game {

/// Acts on the session's notices, and on what screens have done since the last call.
void sync_screens(Context& context);

} // namespace linefall::game
