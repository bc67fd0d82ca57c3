// Only the boards of a watched room, on a clear background. The page puts all else around them.
#pragma once

#include "game/watch/room_watcher.hpp"

namespace linefall::game {

/// What is behind the boards.
enum class Ground : std::uint8_t { page, video };

ScreenPointer watch_screen(std::shared_ptr<RoomWatcher> watcher, Ground ground);

} // namespace linefall::game
