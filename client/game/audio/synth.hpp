// Notes into samples. Every note rises from silence and returns to it, so nothing clicks.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace linefall::game {

inline constexpr int sample_rate = 44'100;

enum class Timbre : std::uint8_t { sine, bell, pluck, reed, pad, noise };

/// Times are in seconds, and pitches in hertz.
struct Note {
  double at = 0;
  double length = 0;
  double pitch = 0;
  double volume = 0; ///< Its peak, as a share of full scale.
  Timbre timbre = Timbre::sine;
  double glide = 1; ///< The pitch at the end, over the pitch at the start.
};

using Samples = std::vector<std::int16_t>;

/// The pitch of a MIDI note number.
double hertz(int note);

/// Notes that run past `seconds` wrap round to the start, which makes a loop seamless.
Samples synthesize(std::span<const Note> notes, double seconds);

/// Just long enough for the notes.
Samples synthesize(std::span<const Note> notes);

} // namespace linefall::game
