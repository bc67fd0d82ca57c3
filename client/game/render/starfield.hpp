// The sky behind every screen. Its stars fall while something is happening and then come to rest,
// so that a still menu needs no new frames.
#pragma once

#include "engine/time.hpp"
#include "game/render/canvas.hpp"

namespace linefall::game {

class Starfield {
public:
  /// Keeps the stars moving for a few seconds more. A pace of 1 is a slow drift.
  void stir(Millis now, float pace);

  void advance(Millis now);
  void draw(Canvas& canvas);

  /// Fades out the stars that are near the frame's text, where they would read as punctuation.
  /// Call it once the rest of the frame is drawn.
  void fade_near_text(Canvas& canvas);

private:
  struct DrawnStar {
    Point at;
    std::size_t first_vertex = 0;
    std::size_t end_vertex = 0;
    float opacity = 1;
  };

  std::vector<DrawnStar> drawn_; // From left to right.
  float pace_ = 0;
  double fallen_ = 0; // Window heights, for the nearest stars.
  Millis stirred_at_{};
  Millis advanced_at_{};
};

} // namespace linefall::game
