// Short messages that lie over any screen for a few seconds.
#pragma once

#include "game/ui/ui.hpp"

#include <deque>

namespace linefall::game {

class Toasts {
public:
  /// A longer message stays for longer.
  void add(std::string text, Colour colour, Millis now);

  /// A slim one that goes above the wells, since it may come in the middle of a round.
  void announce(std::string text, Millis now);

  void draw(Ui& ui, Millis now);

  /// Empty while none shows.
  std::string_view latest() const {
    return toasts_.empty() ? std::string_view{} : toasts_.back().text;
  }

private:
  struct Toast {
    std::string text;
    Colour colour;
    Millis until{};
    bool at_top = false;
  };

  void add(Toast toast);

  std::deque<Toast> toasts_;
};

} // namespace linefall::game
