#include "game/input/devices.hpp"

#include <utility>

namespace linefall::game {
namespace {

// An axis runs from -100 to 100. The gap between these keeps a trembling thumb from tapping.
constexpr float tilt_to_press = 55;
constexpr float tilt_to_release = 35;

constexpr Millis first_repeat = 350ms;
constexpr Millis later_repeats = 70ms;

#ifdef __linux__
constexpr float pad_down = 1;
#else
constexpr float pad_down = -1;
#endif

} // namespace

std::vector<Stroke> Devices::read(const sf::Event& event, Millis now) {
  switch (event.type) {
  case sf::Event::KeyPressed:
    if (event.key.code != Key::Unknown) {
      press(key_source(event.key.code), now);
    }
    break;
  case sf::Event::KeyReleased:
    release(key_source(event.key.code));
    break;
  case sf::Event::JoystickButtonPressed:
    press(button_source(static_cast<int>(event.joystickButton.button)), now);
    break;
  case sf::Event::JoystickButtonReleased:
    release(button_source(static_cast<int>(event.joystickButton.button)));
    break;
  case sf::Event::JoystickMoved:
    tilt(event.joystickMove.axis, event.joystickMove.position, now);
    break;
  case sf::Event::JoystickDisconnected:
    release_all(Device::gamepad);
    break;
  case sf::Event::LostFocus:
    focused_ = false;
    release_all(Device::keyboard);
    release_all(Device::gamepad);
    break;
  case sf::Event::GainedFocus:
    focused_ = true;
    break;
  default:
    break;
  }
  return std::exchange(strokes_, {});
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
  position *= axis == Axis::PovY ? pad_down : 1;
  const Way way = position < 0 ? Way::negative : Way::positive;
  release(axis_source(axis, position < 0 ? Way::positive : Way::negative));
  // A trigger rests at the negative end of its axis.
  const bool resting = way == Way::negative && (axis == Axis::Z || axis == Axis::R);
  if (std::abs(position) < tilt_to_release) {
    release(axis_source(axis, way));
  } else if (std::abs(position) > tilt_to_press && !resting) {
    press(axis_source(axis, way), now);
  }
}

} // namespace linefall::game
