#include "game/input/touch_controls.hpp"

#include <utility>

namespace linefall::game {
namespace {

constexpr Millis longest_tap = 300ms;
constexpr Millis longest_flick = 250ms;

// In steps.
constexpr float tap_reach = 0.5F;
constexpr float soft_drop_reach = 1.5F;
constexpr float flick_reach = 2;

std::optional<Control> button_at(Point at, const TouchZones& zones) {
  const auto found = std::ranges::find_if(
      zones.buttons, [at](const TouchZones::Button& button) { return button.rect.contains(at); });
  return found == zones.buttons.end() ? std::nullopt : std::optional{found->control};
}

} // namespace

bool TouchControls::wants(const input::FingerChanged& event, const TouchZones& zones) const {
  return event.touch == input::Touch::began
             ? button_at(event.at, zones) || zones.gestures.contains(event.at)
             : fingers_.contains(event.finger);
}

std::vector<Stroke> TouchControls::read(const input::FingerChanged& event, const TouchZones& zones,
                                        Millis now) {
  Finger& finger = fingers_[event.finger];
  const auto button = button_at(event.at, zones);
  if (event.touch == input::Touch::began) {
    hold(finger, std::nullopt);
    finger = {.gesturing = !button,
              .from = event.at,
              .anchor = event.at,
              .since = now,
              .fall_from = event.at,
              .falling_since = now};
    hold(finger, button);
  } else if (event.touch != input::Touch::moved) {
    hold(finger, std::nullopt);
    if (finger.gesturing && event.touch == input::Touch::ended) {
      lift(finger, event.at, zones, now);
    }
    fingers_.erase(event.finger);
  } else if (finger.gesturing) {
    drag(finger, event.at, zones.step, now);
  } else if (button && is_holdable(*button)) {
    // A thumb can rock between left and right, but never slides into a drop or a turn.
    hold(finger, button);
  }
  return std::exchange(strokes_, {});
}

void TouchControls::hold(Finger& finger, std::optional<Control> control) {
  if (finger.held == control) {
    return;
  }
  if (const auto before = std::exchange(finger.held, control);
      before && std::ranges::none_of(
                    fingers_, [&](const auto& other) { return other.second.held == before; })) {
    strokes_.push_back({touch_source(*before), Edge::release});
  }
  if (control) {
    strokes_.push_back({touch_source(*control), Edge::press});
  }
}

void TouchControls::tap(Control control) {
  strokes_.push_back({touch_source(control), Edge::press});
  strokes_.push_back({touch_source(control), Edge::release});
}

void TouchControls::drag(Finger& finger, Point at, float step, Millis now) {
  const Point gone = at - finger.from;
  finger.travelled = finger.travelled || std::hypot(gone.x, gone.y) > tap_reach * step;
  const Point moved = at - finger.anchor;
  // A stroke up or down is never quite straight, and must not shift the piece on its way.
  if (std::abs(moved.y) >= step && std::abs(moved.y) > std::abs(moved.x)) {
    finger.anchor = at;
  }
  while (std::abs(at.x - finger.anchor.x) >= step) {
    tap(at.x < finger.anchor.x ? Control::left : Control::right);
    finger.anchor = {finger.anchor.x + std::copysign(step, at.x - finger.anchor.x), at.y};
    finger.fall_from = at;
  }
  const float fallen = at.y - finger.fall_from.y;
  if (std::abs(fallen) < tap_reach * step) {
    finger.falling_since = now;
  }
  hold(finger, fallen > soft_drop_reach * step ? std::optional{Control::soft_drop} : std::nullopt);
}

void TouchControls::lift(Finger& finger, Point at, const TouchZones& zones, Millis now) {
  const float fallen = at.y - finger.fall_from.y;
  if (std::abs(fallen) >= flick_reach * zones.step && now - finger.falling_since <= longest_flick) {
    tap(fallen > 0 ? Control::hard_drop : Control::hold);
  } else if (!finger.travelled && now - finger.since <= longest_tap) {
    tap(at.x < zones.gestures.centre().x ? Control::rotate_ccw : Control::rotate_cw);
  }
}

} // namespace linefall::game
