#include "game/input/source.hpp"

#include "game/render/wording.hpp"

#include <array>

namespace linefall::game {
namespace {

constexpr int pad_buttons = sf::Joystick::ButtonCount;

/// From Escape to Down, in the order of sf::Keyboard::Key.
constexpr std::array<std::string_view, Key::Down - Key::Escape + 1> named_keys{
    "Esc",     "Ctrl",    "Shift",    "Alt",  "System", "Ctrl",   "Shift",  "Alt",
    "System",  "Menu",    "[",        "]",    ";",      ",",      ".",      "'",
    "/",       "\\",      "`",        "=",    "-",      "Space",  "Enter",  "Backspace",
    "Tab",     "PageUp",  "PageDown", "End",  "Home",   "Insert", "Delete", "Numpad+",
    "Numpad-", "Numpad*", "Numpad/",  "Left", "Right",  "Up",     "Down"};

/// In the order of axis_source().
constexpr std::array<std::string_view, 16> axis_names{
    "Stick Left", "Stick Right", "Stick Up", "Stick Down", "Axis Z-", "Axis Z+",
    "Axis R-",    "Axis R+",     "Axis U-",  "Axis U+",    "Axis V-", "Axis V+",
    "Pad Left",   "Pad Right",   "Pad Up",   "Pad Down"};

std::string key_name(int key) {
  if (key <= Key::Z) {
    return {static_cast<char>('A' + key)};
  }
  if (key <= Key::Num9) {
    return std::to_string(key - Key::Num0);
  }
  if (key <= Key::Down) {
    return std::string{named_keys[key - Key::Escape]};
  }
  if (key <= Key::Numpad9) {
    return "Numpad" + std::to_string(key - Key::Numpad0);
  }
  return key <= Key::F15 ? "F" + std::to_string(key - Key::F1 + 1) : "Pause";
}

} // namespace

std::string name_of(Source source) {
  if (source.device == Device::keyboard) {
    return key_name(source.code);
  }
  return source.code < pad_buttons ? "Button " + std::to_string(source.code)
                                   : std::string{axis_names[source.code - pad_buttons]};
}

std::string label_of(Source source) {
  constexpr std::array arrows{"←", "→", "↑", "↓"};
  const bool arrow =
      source.device == Device::keyboard && source.code >= Key::Left && source.code <= Key::Down;
  return arrow ? arrows[source.code - Key::Left] : name_of(source);
}

std::optional<Source> source_from_name(Device device, std::string_view name) {
  const int codes =
      device == Device::keyboard ? Key::KeyCount : pad_buttons + int{axis_names.size()};
  const std::string wanted = upper_case(name);
  for (Source source{device, 0}; source.code < codes; ++source.code) {
    if (upper_case(name_of(source)) == wanted) {
      return source;
    }
  }
  return std::nullopt;
}

} // namespace linefall::game
