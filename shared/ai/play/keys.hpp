// The habits at the keyboard that all the auto-players share.
#pragma once

#include "engine/game.hpp"

namespace linefall::ai {

/// The longest wait between two key presses.
inline constexpr Millis longest_step = 60ms;

/// How late a drop may be and still have the next one make up for it. This keeps the pace true
/// when the driver is only asked once a frame.
inline constexpr Millis catch_up = 50ms;

/// This ends each tap, and releases what a person was holding when auto mode came on.
inline std::optional<Action> release_of(const GameState& state) {
  if (state.auto_shift || state.soft_dropping) {
    return state.auto_shift ? Action::stop_das : Action::stop_soft_drop;
  }
  return std::nullopt;
}

} // namespace linefall::ai
