// The whole game but its window, sockets and loudspeaker: events go in, and a Canvas and cues come
// out.
#pragma once

#include "game/render/starfield.hpp"
#include "game/state/context.hpp"
#include "game/ui/menu_finger.hpp"

namespace linefall::game {

/// Each is from 0 to 100.
struct Volumes {
  int effects = 0;
  int music = 0;
};

class App {
public:
  /// Without a `first` screen it starts at the title.
  App(Launch launch, Millis now, ScreenPointer first = {});

  /// Saves the settings.
  ~App();

  App(const App&) = delete;
  App& operator=(const App&) = delete;

  /// Runs the clock, acts on the events, and then draws: a key that is read for a
  /// frame is drawn in that frame.
  void frame(const Viewport& viewport, std::span<const InputEvent> events, Millis now);

  /// A frame with no drawing: for an event at the time that it happened, or a page that is hidden.
  /// The clock never goes back.
  void act(std::span<const InputEvent> events, Millis now);

  Volumes volumes() const;

  /// Those of the last frame that a screen reader should know of.
  const std::vector<Ui::Slot>& widgets() const { return widgets_; }

  /// Where Ctrl+V gets its text.
  std::function<std::string()> read_clipboard;

  Context& context() { return context_; }
  Canvas& canvas() { return canvas_; }
  bool focused() const { return devices_.focused(); }

  /// Why the server that the command line named could not be reached.
  const std::optional<Problem>& failure() const { return failure_; }

private:
  void follow_command_line();
  void handle(const InputEvent& event);
  void handle(const input::FingerChanged& finger);
  void lose_focus();
  void click_at(Point at);
  void focus_on(WidgetId widget);
  void choose(WidgetId widget);
  void handle(const Stroke& stroke);
  bool handle_in_field(Source source);
  bool handle_anywhere(Control control);
  bool holds(Key key) const { return devices_.held().contains(key_source(key)); }

  bool still_held(Control control) const;
  void press_held_keys(Screen& screen);

  /// Draws the screens, and lets the top one act on the event.
  void pass(const UiEvent& event);
  void draw_beneath();
  void apply_screen_changes();

  Context context_;
  std::string language_setting_; ///< As it was when a language was last chosen.
  Canvas canvas_;
  Starfield stars_;
  Devices devices_;
  Pointer pointer_;
  TouchControls touch_controls_;
  TouchZones touch_zones_;
  MenuFinger menu_finger_;
  Viewport viewport_{.size = {smallest_window, smallest_window}};
  std::vector<Ui::Slot> widgets_;
  Screen* shown_ = nullptr;
  Span entrance_;
  bool first_connection_ = false;
  std::optional<Problem> failure_;
};

} // namespace linefall::game
