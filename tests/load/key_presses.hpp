// A person's way of playing the classic auto-player's choices: two pieces a second, each with a
// moment's thought and then a few key presses, unevenly spaced.
#pragma once

#include "engine/game.hpp"
#include "support/table.hpp"

#include <deque>

namespace linefall::test {

/// Quick enough that a held key reaches the wall before the next is pressed.
inline constexpr Handling fingers_handling{.das = 40ms, .arr = 0ms, .soft_drop = 25ms};

struct KeyPress {
  Millis at{};
  Action action{};
  bool held = false; ///< A shift that is released only at the next press.
};

/// The last is the hard drop.
std::deque<KeyPress> plan_presses(const Game& game, Millis now, Dice& dice);

} // namespace linefall::test
