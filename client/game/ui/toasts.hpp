// Short messages that show for a few seconds, in room that the screen leaves for them.
#pragma once

#include "game/ui/ui.hpp"

#include <deque>

namespace linefall::game {

class Toasts {
public:
  /// A longer message stays for longer.
  void add(std::string text, Colour colour, Millis now);

  /// One that stays longer still, since it may come in the middle of a round.
  void announce(std::string text, Millis now);

  /// Before the screen is drawn: takes a band for the toasts off the foot of `ui.area`. The screen
  /// may then move `ui.toast_area` to a better place.
  void make_room(Ui& ui, Millis now);

  /// Draws the latest ones that fit `ui.toast_area`.
  void draw(Ui& ui);

  /// What the latest one needs in an area of that width; 0 while there is none.
  float height_of_latest(Ui& ui, float width) const;

  /// What they all need.
  float height_of_all(Ui& ui, float width) const;

  /// Empty while none shows.
  std::string_view latest() const {
    return toasts_.empty() ? std::string_view{} : toasts_.back().text;
  }

private:
  struct Toast {
    std::string text;
    Colour colour;
    Millis until{};
    bool crowded_out = false;
  };

  void add(Toast toast);

  std::deque<Toast> toasts_;
  Millis updated_at_{};
};

} // namespace linefall::game
