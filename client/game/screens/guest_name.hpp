// The row in which a guest says what to call them, without leaving the server or the room.
#pragma once

#include "game/state/context.hpp"

namespace linefall::game {

/// `draft` is what has been typed so far.
void draw_guest_name(Context& context, Ui& ui, Rect line, std::string& draft);

} // namespace linefall::game
