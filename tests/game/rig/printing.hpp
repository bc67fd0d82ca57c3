// How the game's values read in a failed test.
#pragma once

#include "game/audio/sounds.hpp"
#include "game/render/geometry.hpp"

#include <ostream>

namespace linefall::game {

inline std::ostream& operator<<(std::ostream& out, Point size) {
  return out << size.x << "x" << size.y;
}

inline std::ostream& operator<<(std::ostream& out, const Rect& rect) {
  return out << Point{rect.w, rect.h} << " at " << rect.x << "," << rect.y;
}

inline std::ostream& operator<<(std::ostream& out, const Cue& cue) {
  return out << "sound " << index_of(cue.sound) << " at pitch " << cue.pitch;
}

} // namespace linefall::game
