// The keys of a keyboard, and the axes of a gamepad.
#pragma once

#include <cstdint>

namespace linefall::game {

// The desktop counts on SFML 2's order, and the browser's keys.js on this one.
// clang-format off
enum class Key : std::uint8_t {
  a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, num0, num1, num2,
  num3, num4, num5, num6, num7, num8, num9, escape, left_control, left_shift, left_alt,
  left_system, right_control, right_shift, right_alt, right_system, menu, left_bracket,
  right_bracket, semicolon, comma, period, quote, slash, backslash, tilde, equal, hyphen, space,
  enter, backspace, tab, page_up, page_down, end, home, insert, del, add, subtract, multiply,
  divide, left, right, up, down, numpad0, numpad1, numpad2, numpad3, numpad4, numpad5, numpad6,
  numpad7, numpad8, numpad9, f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, f13, f14, f15,
  pause,
};
// clang-format on

inline constexpr int key_count = static_cast<int>(Key::pause) + 1;

/// As Linux numbers those of an Xbox controller: `z` and `r` are the triggers, `u` and `v` the
/// right stick.
enum class Axis : std::uint8_t { x, y, z, r, u, v, pad_x, pad_y };

inline constexpr int button_count = 32;

} // namespace linefall::game
