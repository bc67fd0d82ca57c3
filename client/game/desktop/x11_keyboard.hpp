// The keyboard, read from X directly. SFML 2.5 does not say where a key is, loses dead keys, and
// passes on only the first character of what an input method has composed.
#pragma once

#include "game/input/events.hpp"

#include <memory>
#include <vector>

namespace linefall::game {

class X11Keyboard {
public:
  /// Null on a system without X. It sets the locale's encoding, so it is called before the program
  /// has a second thread.
  static std::unique_ptr<X11Keyboard> open();

  virtual ~X11Keyboard() = default;

  /// Takes the keys of this window from now on.
  virtual void attach(unsigned long window) = 0;

  /// Is called before the window is destroyed.
  virtual void detach() = 0;

  /// Dead keys and input methods work only while a text field has the focus, so that they never
  /// swallow a move.
  virtual void set_typing(bool typing) = 0;

  virtual void read(std::vector<InputEvent>& events) = 0;
};

} // namespace linefall::game
