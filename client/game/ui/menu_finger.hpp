// A finger on a menu: it taps, drags a slider sideways, or scrolls a list, which then glides on.
#pragma once

#include "game/ui/ui.hpp"

namespace linefall::game {

class MenuFinger {
public:
  /// Moves the pointer, and returns what the screen should hear of it. Only the first finger
  /// counts.
  std::optional<UiEvent> read(const input::FingerChanged& event, Pointer& pointer, const Scale& px,
                              Millis now, const Rect& drawing = {});

  /// The scrolling that is still due after a list was flung.
  std::optional<UiEvent> glide(Millis now);

  /// No finger is down and no list is gliding.
  bool resting() const { return !finger_ && speed_ == 0; }
  void stop() { *this = {}; }

private:
  enum class Motion : std::uint8_t { undecided, sideways, scrolling, drawing };

  std::optional<int> finger_;
  Motion motion_{};
  Point from_;
  float last_y_ = 0;
  float speed_ = 0; // Pixels a millisecond.
  Millis moved_at_{};
};

} // namespace linefall::game
