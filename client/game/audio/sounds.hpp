// The game's sounds, and which of them each event of a board makes.
#pragma once

#include "engine/events.hpp"
#include "game/audio/synth.hpp"

namespace linefall::game {

enum class Sound : std::uint8_t {
  shift,
  turn,
  spin,
  soft_drop,
  hard_drop,
  hold,
  lock,
  clear,
  combo,
  hard_clear,
  all_clear,
  garbage_warning,
  garbage_rise,
  danger,
  knock_out,
  countdown,
  go,
  level,
  pause,
  win,
  loss,
  menu_move,
  menu_choose,
  chat,
  refusal,
};

inline constexpr std::size_t sound_count = index_of(Sound::refusal) + 1;

/// A sound to play now.
struct Cue {
  Sound sound = Sound::shift;
  float pitch = 1;

  friend bool operator==(const Cue&, const Cue&) = default;
};

using Cues = std::vector<Cue>;

Samples samples_of(Sound sound);

/// Appends what the event sounds like.
void add_cues(Cues& cues, const Event& event);

} // namespace linefall::game
