// A replay in a few words.
#pragma once

#include "game/play/scene.hpp"
#include "match/replay.hpp"

namespace linefall::game {

struct ReplaySummary {
  Mode mode = Mode::marathon;
  std::string players; ///< "Ada", "Ada vs Bo" or "8 players".
  std::string outcome; ///< The score, the time, or who won.
  std::string date;
  Millis length{};
};

ReplaySummary summary_of(const Replay& replay);

/// What lies over the board once the replay has run out.
Overlay ending_of(const Replay& replay);

} // namespace linefall::game
