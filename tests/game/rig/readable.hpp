// Checks that nothing on a screen overlaps or is cut off, from 360 pixels to 4K.
#pragma once

#include "rig/game_harness.hpp"

namespace linefall::test {

/// Each side of each breakpoint, upright and flat.
inline constexpr auto window_sizes = std::to_array<game::Point>({{360, 360},
                                                                 {360, 640},
                                                                 {600, 400},
                                                                 {600, 900},
                                                                 {601, 400},
                                                                 {601, 900},
                                                                 {900, 600},
                                                                 {901, 400},
                                                                 {901, 1200},
                                                                 {1280, 720},
                                                                 {1920, 1080},
                                                                 {3840, 2160}});

struct Part {
  std::string name;
  game::Rect rect;
};

void expect_apart_and_inside(const std::vector<Part>& parts, game::Point size);

/// Looks at the screen that is showing, in every size. Only `typed` may be cut short.
void expect_readable(GameHarness& harness, std::string_view typed = "\n");

} // namespace linefall::test
