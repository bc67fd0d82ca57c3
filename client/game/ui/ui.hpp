// One pass over a screen. A screen draws its widgets afresh in each pass, and each widget says at
// once what the pass's one event did to it. Keys, mouse, pad and touch all arrive this way.
#pragma once

#include "game/audio/sounds.hpp"
#include "game/input/touch_controls.hpp"
#include "game/render/canvas.hpp"
#include "game/ui/text_editing.hpp"

#include <map>
#include <unordered_set>

namespace linefall::game {

enum class Nav : std::uint8_t { none, up, down, left, right, next, previous, confirm, back, erase };

/// These keys and buttons work the menus however the controls are bound.
Nav nav_for(Source source);

struct UiEvent {
  Nav nav = Nav::none;
  std::string typed;
  bool click = false;
  float wheel = 0;
  float drag = 0; ///< Pixels that a finger has pulled a list down.
  std::optional<input::FieldEdited> edit;
  std::optional<TextCommand> command;
  bool shift = false; ///< Shift is down during the click.
};

struct Pointer {
  Point at{-1, -1};
  std::optional<Point> pressed_at; ///< While the button is down.
  Millis clicked_at{};
  Point last_click{-1, -1};
  int clicks = 0; ///< In quick succession at one place: 2 for a double click.
};

/// The caret of the text field that had the focus last.
struct FieldCursor {
  WidgetId field = 0;
  std::string text; ///< As it was after the last pass. Another means that the screen changed it.
  TextCursor cursor;
  std::size_t first_shown = 0;
  bool dragging = false;
  std::optional<std::string> copied; ///< For the clipboard.
};

/// What a screen's widgets remember between passes.
struct Focus {
  std::optional<WidgetId> id;
  std::optional<WidgetId> asking;  ///< The focused widget, if it waits to be chosen again.
  std::optional<WidgetId> editing; ///< A row whose value is being typed.
  std::optional<int> next_tab;     ///< Clicked while that row had yet to take its value.
  std::string draft;               ///< What has been typed there.
  std::size_t index = 0;
  bool moved = true; ///< A list should scroll to show it.
  bool typing = false;
  FieldCursor field;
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

/// What a widget is to a screen reader.
enum class Role : std::uint8_t { button, toggle, stepper, field };

/// What a platform needs to lay a text field of its own over a widget.
struct FieldState {
  Rect box;
  std::string text;
  std::string placeholder;
  bool secret = false;
};

class Toasts;

class Ui {
public:
  struct Slot {
    WidgetId id = 0;
    Rect rect;
    Rect visible;
    std::string name;              ///< For when none of its text is in view.
    std::size_t labels_before = 0; ///< How many the canvas had, which tells the order of reading.
    Role role = Role::button;
    bool on = false;
    bool focusable = true;
    std::optional<FieldState> field;
  };

  Ui(Canvas& canvas, Focus& focus, UiEvent event, const Pointer& pointer, Device device);

  Canvas& canvas;
  const Scale px;

  /// The window, less what toasts take at its foot. A screen keeps within it, or moves
  /// `toast_area`.
  Rect area = canvas.bounds();
  Rect toast_area;
  const Toasts* toasts = nullptr; ///< Null if none are drawn with this screen.

  /// The rectangle, moved up as far as it must be to stay within `area`.
  Rect above_toasts(const Rect& rect) const {
    return rect.moved({0, std::min(area.bottom() - rect.bottom(), 0.0F)});
  }

  /// The focus moves in the order of the calls. A key is often the widget's label, and two labels
  /// may have one translation, so widgets with the same key are told apart by their order.
  Response widget(std::string_view key, const Rect& rect, Takes takes = Takes::nothing);

  /// For a key that is not the label. A screen reader says `name` while the widget is out of view.
  Response widget(std::string_view key, std::string_view name, const Rect& rect,
                  Takes takes = Takes::nothing);

  /// The id that the next widget with this key gets.
  WidgetId id_for(std::string_view key) const;

  /// The latest widget, to say more about it.
  Slot& latest() { return slots_.back(); }

  /// A button that the focus passes over, and that a screen reader can still find.
  bool pointer_target(std::string_view name, const Rect& rect);

  /// For what only a pointer needs, because keys have another way to it.
  bool hovered(const Rect& rect) const;
  bool clicked(const Rect& rect) const { return event_.click && hovered(rect); }

  /// Where the pointer is, if it was pressed in the rectangle and is still down.
  std::optional<Point> dragged(const Rect& rect) const;

  void focus_on(std::string_view key);

  /// Where the focus starts, if not on the first widget.
  void prefer(std::string_view key);

  /// Makes the latest widget the row that is being typed in, from the next pass on. The row that
  /// was being typed in may still be to come in this pass, and needs its draft.
  void start_typing(std::string text) { next_typed_ = {slots_.back().id, std::move(text)}; }

  /// Gives the latest widget a line of help, which shows while it has the focus.
  void hint(std::string_view text);
  const std::string& hint() const { return hint_; }

  /// Moves the focus, and returns the sound of what the pass did.
  std::optional<Sound> finish();

  /// The pass's scrolling has been used, so a list around the widget stays where it is.
  void consume_scrolling() { event_.wheel = event_.drag = 0; }

  const UiEvent& event() const { return event_; }
  const Pointer& pointer() const { return pointer_; }
  Device device() const { return device_; }
  Focus& focus() { return focus_; }
  const std::vector<Slot>& slots() const { return slots_; }

  const std::vector<Slot>& pointer_targets() const { return pointer_targets_; }

  bool native_fields = false; ///< The platform draws and edits the text of fields.
  TouchZones touch_zones;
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
  std::unordered_set<WidgetId> ids_;
  std::vector<Slot> pointer_targets_;
  std::string hint_;
  std::optional<Sound> sound_;
  std::optional<std::pair<WidgetId, std::string>> next_typed_;
};

WidgetId widget_id(std::string_view key);

} // namespace linefall::game
