// What the page needs to know of the game. server/web/page/game/state.js has the shapes.
#pragma once

#include "browser/json_text.hpp"
#include "game/app/app.hpp"

namespace linefall::browser {

/// For the tab's title, its address and history, the volume, and the screen's lock.
Json state_of(game::App& app);

/// The texts and widgets of the last frame.
Json outline_of(game::App& app);

} // namespace linefall::browser
