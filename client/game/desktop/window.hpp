// The real window: it reads events, and shows a Canvas in two draw calls.
#pragma once

#include "game/desktop/gamepads.hpp"
#include "game/desktop/x11_keyboard.hpp"
#include "game/render/canvas.hpp"
#include "game/settings/settings.hpp"
#include "wire/result.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Window/Context.hpp>

#include <utility>

namespace linefall::game {

class Window {
public:
  /// Without a size it takes one that suits the desktop. Without a keyboard it reads SFML's.
  Window(std::optional<Point> size, const Settings& settings,
         std::unique_ptr<X11Keyboard> keyboard);

  /// Follows the settings for full screen and vertical sync.
  void apply(const Settings& settings);

  std::vector<InputEvent> take_events();

  /// Whether an event since the last call may have wiped the window.
  bool take_exposure() { return std::exchange(exposed_, false); }

  /// Whether a text field has the focus.
  void set_typing(bool typing);

  /// Until then they are not read, so that looking for them does not delay the first frame.
  void open_gamepads();

  /// Whether a key or a button is among the events that wait to be taken.
  bool has_strokes();

  /// In play a key hides the pointer, until it moves.
  void hide_pointer_while(bool in_play);

  /// What to lay out for. A window that is made smaller than any layout shows one scaled down.
  Point size() const;

  /// Pixels of that layout for each of the window's.
  float zoom() const;

  void set_title(const std::string& title);

  /// Whether the canvas differs from what was last shown.
  bool differs(const Canvas& canvas) const;

  void show(Canvas& canvas);
  [[nodiscard]] std::optional<Problem> save(Canvas& canvas, const std::string& path);

private:
  void open();
  void read_events();
  void render(Canvas& canvas);

  sf::RenderWindow window_;
  std::unique_ptr<X11Keyboard> keyboard_; // It lets go of the window before that is destroyed.
  std::optional<Gamepads> gamepads_;
  sf::Texture texture_;
  Point windowed_size_;
  bool full_screen_;
  std::optional<bool> vsync_;
  std::vector<InputEvent> events_;
  bool exposed_ = false;
  bool keys_used_last_ = false;
  bool pointer_hidden_ = false;
  std::string title_;
  std::vector<Vertex> shown_;
};

} // namespace linefall::game
