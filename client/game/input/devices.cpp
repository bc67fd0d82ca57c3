#include "game/input/devices.hpp"

#include "engine/overloaded.hpp"

#include <utility>

namespace linefall::game {
namespace {

// An axis runs from -100 to 100. The gap between these keeps a trembling thumb from tapping.
constexpr float tilt_to_press = 55;
constexpr float tilt_to_release = 35;

constexpr Millis first_repeat = 350ms;
constexpr Millis later_repeats = 70ms;

} // namespace

std::vector<Stroke> Devices::read(const InputEvent& event, Millis now) {
  const auto set = [&](Source source, input::Is is) {
    is == input::Is::down ? press(source, now) : release(source);
  };
  std::visit(
      Overloaded{
          [&](const input::KeyChanged& change) { set(key_source(change.key), change.is); },
          [&](const input::ButtonChanged& change) { set(button_source(change.button), change.is); },
          [&](const input::AxisMoved& move) { tilt(move.axis, move.position, now); },
          [&](input::GamepadLost) { release_all(Device::gamepad); },
          [&](input::FocusChanged change) {
            focused_ = change.focused;
            if (!focused_) {
              release_all(Device::keyboard);
              release_all(Device::gamepad);
              release_all(Device::touch);
            }
          },
          [](const auto&) {},
      },
      event);
  return std::exchange(strokes_, {});
}

void Devices::note(const Stroke& stroke) {
  if (stroke.edge == Edge::release) {
    held_.erase(stroke.source);
  } else {
    held_.insert(stroke.source);
  }
}

std::optional<Stroke> Devices::due_repeat(Millis now) {
  if (repeating_.device != Device::gamepad || !held_.contains(repeating_) || now < repeat_at_) {
    return std::nullopt;
  }
  repeat_at_ = now + later_repeats;
  return Stroke{repeating_, Edge::repeat};
}

void Devices::press(Source source, Millis now) {
  if (source.device == Device::gamepad && (!focused_ || held_.contains(source))) {
    return;
  }
  strokes_.push_back({source, held_.insert(source).second ? Edge::press : Edge::repeat});
  repeating_ = source;
  repeat_at_ = now + first_repeat;
}

void Devices::release(Source source) {
  if (held_.erase(source) > 0) {
    strokes_.push_back({source, Edge::release});
  }
}

void Devices::release_all(Device device) {
  for (const Source source : std::set{held_}) {
    if (source.device == device) {
      release(source);
    }
  }
}

void Devices::tilt(Axis axis, float position, Millis now) {
  const Way way = position < 0 ? Way::negative : Way::positive;
  release(axis_source(axis, position < 0 ? Way::positive : Way::negative));
  // A trigger rests at the negative end of its axis.
  const bool resting = way == Way::negative && (axis == Axis::z || axis == Axis::r);
  if (std::abs(position) < tilt_to_release) {
    release(axis_source(axis, way));
  } else if (std::abs(position) > tilt_to_press && !resting) {
    press(axis_source(axis, way), now);
  }
}

} // namespace linefall::game
