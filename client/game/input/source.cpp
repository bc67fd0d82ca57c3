#include "game/input/source.hpp"

#include "game/render/wording.hpp"
#include "language/translate.hpp"

#include <array>

namespace linefall::game {
namespace {

constexpr int code_of(Key key) {
  return static_cast<int>(key);
}

/// From Escape to Down, in the order of Key.
constexpr std::array<std::string_view, code_of(Key::down) - code_of(Key::escape) + 1> named_keys{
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
  if (key <= code_of(Key::z)) {
    return {static_cast<char>('A' + key)};
  }
  if (key <= code_of(Key::num9)) {
    return std::to_string(key - code_of(Key::num0));
  }
  if (key <= code_of(Key::down)) {
    return std::string{named_keys[key - code_of(Key::escape)]};
  }
  if (key <= code_of(Key::numpad9)) {
    return "Numpad" + std::to_string(key - code_of(Key::numpad0));
  }
  return key <= code_of(Key::f15) ? "F" + std::to_string(key - code_of(Key::f1) + 1) : "Pause";
}

/// As on an Xbox controller, to which every known pad is mapped.
std::string pad_label(int code) {
  constexpr std::array buttons{"A",      "B",     "X",    "Y",  "LB", "RB",
                               "Select", "Start", "Home", "L3", "R3"};
  if (code < button_count) {
    return code < std::ssize(buttons) ? buttons[code] : tr("Button {}", code);
  }
  const auto axis = static_cast<Axis>((code - button_count) / 2);
  const bool positive = code == axis_source(axis, Way::positive).code;
  if (axis == Axis::z || axis == Axis::r) {
    return axis == Axis::z ? "LT" : "RT";
  }
  const bool sideways = axis == Axis::x || axis == Axis::u || axis == Axis::pad_x;
  const std::string_view arrow = sideways ? (positive ? "→" : "←") : (positive ? "↓" : "↑");
  if (axis >= Axis::pad_x) {
    // Translators: a gamepad's cross of four directions, and an arrow.
    return tr("D-pad {}", arrow);
  }
  // Translators: a gamepad's stick, and an arrow.
  return axis >= Axis::u ? tr("Right stick {}", arrow) : tr("Stick {}", arrow);
}

} // namespace

std::string name_of(Source source) {
  if (source.device == Device::keyboard) {
    return key_name(source.code);
  }
  return source.code < button_count ? "Button " + std::to_string(source.code)
                                    : std::string{axis_names[source.code - button_count]};
}

std::string label_of(Source source) {
  if (source.device == Device::gamepad) {
    return pad_label(source.code);
  }
  if (source.code == code_of(Key::space)) { // The one key that has no name printed on it.
    return std::string{tr_in("keyboard", "Space")};
  }
  constexpr std::array arrows{"←", "→", "↑", "↓"};
  const bool arrow = source.code >= code_of(Key::left) && source.code <= code_of(Key::down);
  return arrow ? arrows[source.code - code_of(Key::left)] : name_of(source);
}

std::optional<Source> source_from_name(Device device, std::string_view name) {
  const int codes = device == Device::keyboard ? key_count : button_count + int{axis_names.size()};
  const std::string wanted = upper_case(name);
  for (Source source{device, 0}; source.code < codes; ++source.code) {
    if (upper_case(name_of(source)) == wanted) {
      return source;
    }
  }
  return std::nullopt;
}

} // namespace linefall::game
