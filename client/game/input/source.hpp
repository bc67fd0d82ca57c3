// Anything that can be pressed: a key, a gamepad's button, one way of a gamepad's axis, or a
// control on a touch screen.
#pragma once

#include "game/input/keys.hpp"

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

namespace linefall::game {

enum class Device : std::uint8_t { keyboard, gamepad, touch };
enum class Way : std::uint8_t { negative, positive };

struct Source {
  Device device = Device::keyboard;
  int code = 0;

  friend auto operator<=>(const Source&, const Source&) = default;
};

/// The left and right Ctrl, Shift and Alt are one key each.
constexpr Source key_source(Key key) {
  constexpr int modifiers = 4;
  const bool right_hand = key >= Key::right_control && key <= Key::right_system;
  return {Device::keyboard, static_cast<int>(key) - (right_hand ? modifiers : 0)};
}

constexpr Source button_source(int button) {
  return {Device::gamepad, button};
}

constexpr Source axis_source(Axis axis, Way way) {
  return {Device::gamepad, button_count + 2 * static_cast<int>(axis) + static_cast<int>(way)};
}

/// In a text field it writes, so there it stands for no control.
constexpr bool types_text(Source source) {
  return source.device == Device::keyboard && source < key_source(Key::f1) &&
         source != key_source(Key::tab);
}

/// As the settings file spells it.
std::string name_of(Source source);

/// As the screens show it: the name, an arrow, or what is printed on a gamepad.
std::string label_of(Source source);

/// In any letter case.
std::optional<Source> source_from_name(Device device, std::string_view name);

} // namespace linefall::game
