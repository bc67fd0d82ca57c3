// The game's main loop, which joins the App to a window and a speaker.
#pragma once

#include "game/render/geometry.hpp"
#include "game/state/launch.hpp"
#include "program/terminal.hpp"

namespace linefall::game {

struct DesktopOptions {
  std::optional<Point> size;
  std::optional<Millis> quit_after;
  std::string shot; ///< Where to save the last frame, if anywhere.
};

/// Returns when the player quits.
Outcome run_desktop(Launch launch, const DesktopOptions& options);

/// Reads "WIDTHxHEIGHT".
Result<Point> parse_window_size(std::string_view text);

} // namespace linefall::game
