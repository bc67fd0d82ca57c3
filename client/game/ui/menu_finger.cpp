#include "game/ui/menu_finger.hpp"

#include <utility>

namespace linefall::game {
namespace {

constexpr float glide_milliseconds = 300;
constexpr float slowest_glide = 0.05F;

/// A finger that has stood still for this long flings nothing.
constexpr Millis longest_pause = 80ms;

} // namespace

std::optional<UiEvent> MenuFinger::read(const input::FingerChanged& event, Pointer& pointer,
                                        const Scale& px, Millis now, const Rect& drawing) {
  if (event.touch == input::Touch::began && !finger_) {
    // A touch that stops a gliding list chooses nothing.
    motion_ =
        std::abs(std::exchange(speed_, 0)) > px(1) / 3 ? Motion::scrolling : Motion::undecided;
    finger_ = event.finger;
    from_ = pointer.at = event.at;
    last_y_ = event.at.y;
    moved_at_ = now;
    if (drawing.contains(from_)) {
      motion_ = Motion::drawing;
      pointer.pressed_at = from_;
      return UiEvent{.click = true};
    }
  }
  if (finger_ != event.finger || event.touch == input::Touch::began) {
    return std::nullopt;
  }
  if (event.touch != input::Touch::moved) {
    finger_.reset();
    speed_ = now - moved_at_ > longest_pause ? 0 : speed_;
    const bool tapped = motion_ == Motion::undecided && event.touch == input::Touch::ended;
    pointer.pressed_at = tapped ? std::optional{from_} : std::nullopt;
    return tapped ? std::optional{UiEvent{.click = true}} : std::nullopt;
  }
  if (motion_ == Motion::drawing) {
    pointer = {.at = event.at, .pressed_at = from_};
    return UiEvent{};
  }
  const Point gone = event.at - from_;
  if (motion_ == Motion::undecided && std::hypot(gone.x, gone.y) > px(12)) {
    motion_ = std::abs(gone.x) > std::abs(gone.y) ? Motion::sideways : Motion::scrolling;
  }
  if (motion_ == Motion::sideways) {
    pointer = {.at = event.at, .pressed_at = from_};
  }
  const float moved = event.at.y - std::exchange(last_y_, event.at.y);
  const Millis took = std::max(now - std::exchange(moved_at_, now), 1ms);
  if (motion_ != Motion::scrolling) {
    return std::nullopt;
  }
  speed_ = (speed_ + moved / real(took.count())) / 2;
  return UiEvent{.drag = moved};
}

std::optional<UiEvent> MenuFinger::glide(Millis now) {
  if (finger_ || speed_ == 0) {
    return std::nullopt;
  }
  const float passed = real((now - std::exchange(moved_at_, now)).count());
  const float before = std::exchange(speed_, speed_ * std::exp(-passed / glide_milliseconds));
  const float moved = (before - speed_) * glide_milliseconds;
  speed_ = std::abs(speed_) < slowest_glide ? 0 : speed_;
  return UiEvent{.drag = moved};
}

} // namespace linefall::game
