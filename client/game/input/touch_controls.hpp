// Turns fingers on the play screen into strokes: on its buttons, or by gestures.
#pragma once

#include "game/input/bindings.hpp"
#include "game/input/devices.hpp"

#include <map>

namespace linefall::game {

/// Where a finger moves the piece. The play screen says so each time that it is drawn.
struct TouchZones {
  struct Button {
    Rect rect;
    Control control{};
  };

  std::vector<Button> buttons;
  Rect gestures;
  Rect drawing;   ///< A finger that comes down here works as a mouse with its button held.
  float step = 1; ///< How far a drag goes for one column.
};

class TouchControls {
public:
  /// Whether it is a finger that came down in one of the zones. Any other works the menus.
  bool wants(const input::FingerChanged& event, const TouchZones& zones) const;

  std::vector<Stroke> read(const input::FingerChanged& event, const TouchZones& zones, Millis now);

private:
  struct Finger {
    std::optional<Control> held;
    bool gesturing = false;
    bool travelled = false; ///< It is no longer a tap.
    Point from;
    Point anchor; ///< Where it was at its last step, or when it last went upright.
    Millis since{};
    Point fall_from;        ///< Where its present stroke up or down began.
    Millis falling_since{}; ///< When it did.
  };

  void hold(Finger& finger, std::optional<Control> control);
  void tap(Control control);
  void drag(Finger& finger, Point at, float step, Millis now);
  void lift(Finger& finger, Point at, const TouchZones& zones, Millis now);

  std::map<int, Finger> fingers_;
  std::vector<Stroke> strokes_;
};

} // namespace linefall::game
