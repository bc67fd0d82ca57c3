// The whole game but its window, sockets and loudspeaker: events go in, and a Canvas and cues come
// out.
#pragma once

#include "game/render/starfield.hpp"
#include "game/state/context.hpp"

namespace linefall::game {

class App {
public:
  App(Launch launch, Millis now);

  /// Saves the settings.
  ~App();

  App(const App&) = delete;
  App& operator=(const App&) = delete;

  /// Runs the clock, acts on the events, and then draws: a key that is read for a
  /// frame is drawn in that frame.
  void frame(Point size, std::span<const sf::Event> events, Millis now);

  /// Where Ctrl+V gets its text.
  std::function<std::string()> read_clipboard;

  Context& context() { return context_; }
  Canvas& canvas() { return canvas_; }
  bool focused() const { return devices_.focused(); }

  /// Why the server that the command line named could not be reached.
  const std::optional<Problem>& failure() const { return failure_; }

private:
  void follow_command_line();
  void handle(const sf::Event& event);
  void handle(const Stroke& stroke);
  bool handle_anywhere(Control control);
  bool holds(Key key) const { return devices_.held().contains(key_source(key)); }

  bool still_held(Control control) const;
  void press_held_keys(Screen& screen);

  /// Draws the screens, and lets the top one act on the event.
  void pass(const UiEvent& event);
  void draw_beneath();
  void apply_screen_changes();

  Context context_;
  Canvas canvas_;
  Starfield stars_;
  Devices devices_;
  Pointer pointer_;
  Point size_;
  Screen* shown_ = nullptr;
  Span entrance_;
  bool first_connection_ = false;
  std::optional<Problem> failure_;
};

} // namespace linefall::game
