// One pass over a screen. A screen draws its widgets afresh in each pass, and each widget says at
// once what the pass's one event did to it. Keyboard, mouse and gamepad all arrive this way.
#pragma once

#include "game/audio/sounds.hpp"
#include "game/input/source.hpp"
#include "game/render/canvas.hpp"
#include "wire/text.hpp"

#include <map>

namespace linefall::game {

enum class Nav : std::uint8_t { none, up, down, left, right, next, previous, confirm, back, erase };

/// These keys and buttons work the menus however the controls are bound.
Nav nav_for(Source source);

struct UiEvent {
  Nav nav = Nav::none;
  std::string typed;
  bool click = false;
  float wheel = 0;
};

struct Pointer {
  Point at{-1, -1};
  std::optional<Point> pressed_at; ///< While the button is down.
};

/// A hash of a widget's key, which is usually its label.
using WidgetId = std::size_t;

/// What a screen's widgets remember between passes.
struct Focus {
  std::optional<WidgetId> id;
  std::optional<WidgetId> asking; ///< The focused widget, if it waits to be chosen again.
  std::size_t index = 0;
  bool moved = true; ///< A list should scroll to show it.
  bool typing = false;
  std::map<WidgetId, float> scroll;
};

/// What a widget does with left and right, which otherwise move the focus.
enum class Takes : std::uint8_t { nothing, steps, text };

struct Response {
  bool focused = false;
  bool hovered = false;
  bool activated = false;
  int step = 0;
};

/// A text field that wants the on-screen keyboard.
struct TextRequest {
  std::string* text = nullptr;
  TextLimit limit;
  bool secret = false;
};

class Ui {
public:
  struct Slot {
    WidgetId id = 0;
    Rect rect;
    Rect visible;
  };

  Ui(Canvas& canvas, Focus& focus, UiEvent event, const Pointer& pointer, Device device);

  Canvas& canvas;
  const Scale px;

  /// Keys are unique within a screen. The focus moves in the order of the calls.
  Response widget(std::string_view key, const Rect& rect, Takes takes = Takes::nothing);

  /// For what only a pointer needs, because keys have another way to it.
  bool hovered(const Rect& rect) const;
  bool clicked(const Rect& rect) const { return event_.click && hovered(rect); }

  /// Where the pointer is, if it was pressed in the rectangle and is still down.
  std::optional<Point> dragged(const Rect& rect) const;

  void focus_on(std::string_view key);

  /// Where the focus starts, if not on the first widget.
  void prefer(std::string_view key);

  /// Gives the latest widget a line of help, which shows while it has the focus.
  void hint(std::string_view text);
  const std::string& hint() const { return hint_; }

  /// Moves the focus, and returns the sound of what the pass did.
  std::optional<Sound> finish();

  const UiEvent& event() const { return event_; }
  Device device() const { return device_; }
  Focus& focus() { return focus_; }
  const std::vector<Slot>& slots() const { return slots_; }

  std::optional<TextRequest> text_request;
  std::optional<Problem> refusal;
  bool back_clicked = false;

private:
  std::size_t next_line(int direction) const;

  Focus& focus_;
  UiEvent event_;
  Pointer pointer_;
  Device device_;
  std::vector<Slot> slots_;
  std::string hint_;
  std::optional<Sound> sound_;
};

WidgetId widget_id(std::string_view key);

} // namespace linefall::game
