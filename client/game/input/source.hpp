// Anything that can be pressed: a key, a gamepad's button, or one way of a gamepad's axis.
#pragma once

#include <SFML/Window/Joystick.hpp>
#include <SFML/Window/Keyboard.hpp>

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

namespace linefall::game {

using Key = sf::Keyboard::Key;
using Axis = sf::Joystick::Axis;

enum class Device : std::uint8_t { keyboard, gamepad };
enum class Way : std::uint8_t { negative, positive };

struct Source {
  Device device = Device::keyboard;
  int code = 0;

  friend auto operator<=>(const Source&, const Source&) = default;
};

/// Keys go by the symbol on them, not by their place, so a label is right in any layout. The left
/// and right Ctrl, Shift and Alt are one key each.
constexpr Source key_source(Key key) {
  const bool right_hand = key >= Key::RControl && key <= Key::RSystem;
  return {Device::keyboard, right_hand ? key - Key::RControl + Key::LControl : key};
}

constexpr Source button_source(int button) {
  return {Device::gamepad, button};
}

constexpr Source axis_source(Axis axis, Way way) {
  return {Device::gamepad, static_cast<int>(sf::Joystick::ButtonCount) +
                               2 * static_cast<int>(axis) + static_cast<int>(way)};
}

/// In a text field it writes, so there it stands for no control.
constexpr bool types_text(Source source) {
  return source.device == Device::keyboard && source.code < Key::F1 && source.code != Key::Tab;
}

/// As the settings file spells it.
std::string name_of(Source source);

/// As the screens show it: the name, or an arrow.
std::string label_of(Source source);

/// In any letter case.
std::optional<Source> source_from_name(Device device, std::string_view name);

} // namespace linefall::game
