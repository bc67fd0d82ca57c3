// All that a platform can tell the game of what a person does.
#pragma once

#include "engine/time.hpp"
#include "game/input/keys.hpp"
#include "game/render/geometry.hpp"

#include <string>
#include <variant>

namespace linefall::game {

/// A hash of a widget's key, which is usually its label.
using WidgetId = std::size_t;

namespace input {

enum class Is : std::uint8_t { up, down };

/// A key that is down already repeats.
struct KeyChanged {
  Key key{};
  Is is{};
};

struct ButtonChanged {
  int button = 0;
  Is is{};
};

struct AxisMoved {
  Axis axis{};
  float position = 0; ///< From -100 to 100, rising to the right and downwards.
};

struct GamepadLost {};

struct FocusChanged {
  bool focused = false;
};

struct MouseMoved {
  Point at;
};

struct MouseButtonChanged {
  Point at;
  Is is{};
};

struct WheelTurned {
  float steps = 0; ///< Positive away from the hand.
};

enum class Touch : std::uint8_t { began, moved, ended, cancelled };

struct FingerChanged {
  int finger = 0;
  Touch touch{};
  Point at;
};

/// For a platform that leaves its text fields to the game.
struct Typed {
  std::string text;
};

// For a platform with text fields and a screen reader of its own, which it lays over the widgets.
struct FieldEdited {
  WidgetId field = 0;
  std::string text;
};

struct WidgetFocused {
  WidgetId widget = 0;
};

struct WidgetChosen {
  WidgetId widget = 0;
};

/// The answer to Context::wants_file.
struct FileChosen {
  std::string name;
  std::string bytes;
};

/// A browser's Back button, or a phone's.
struct BackAsked {};

struct CloseAsked {};

} // namespace input

using InputEvent =
    std::variant<input::KeyChanged, input::ButtonChanged, input::AxisMoved, input::GamepadLost,
                 input::FocusChanged, input::MouseMoved, input::MouseButtonChanged,
                 input::WheelTurned, input::FingerChanged, input::Typed, input::FieldEdited,
                 input::WidgetFocused, input::WidgetChosen, input::FileChosen, input::BackAsked,
                 input::CloseAsked>;

} // namespace linefall::game
