// Turns key and gamepad events into strokes, and knows what is held.
#pragma once

#include "game/input/events.hpp"
#include "game/input/source.hpp"

#include <set>
#include <vector>

namespace linefall::game {

enum class Edge : std::uint8_t { press, repeat, release };

struct Stroke {
  Source source;
  Edge edge = Edge::press;

  friend bool operator==(const Stroke&, const Stroke&) = default;
};

class Devices {
public:
  /// Losing focus releases everything, and gamepads are ignored until it is back.
  std::vector<Stroke> read(const InputEvent& event, Millis now);

  /// For a stroke of a finger, which counts as held like any other.
  void note(const Stroke& stroke);

  /// A gamepad has no repeat of its own, which long menus need.
  std::optional<Stroke> due_repeat(Millis now);

  const std::set<Source>& held() const { return held_; }
  bool focused() const { return focused_; }

private:
  void press(Source source, Millis now);
  void release(Source source);
  void release_all(Device device);
  void tilt(Axis axis, float position, Millis now);

  std::set<Source> held_;
  std::vector<Stroke> strokes_;
  bool focused_ = true;
  Source repeating_;
  Millis repeat_at_{};
};

} // namespace linefall::game
