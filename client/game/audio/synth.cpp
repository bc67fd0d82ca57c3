#include "game/audio/synth.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <random>

namespace linefall::game {
namespace {

struct Voice {
  std::array<double, 4> harmonics; // They sum to 1, which bounds the peak.
  double attack;                   // Seconds.
  double decay;                    // The note falls by e to this power over its length.
};

/// In the order of Timbre.
constexpr auto voices = std::to_array<Voice>({
    {{1, 0, 0, 0}, 0.004, 2},
    {{0.72, 0.16, 0.04, 0.08}, 0.004, 3},
    {{0.55, 0.25, 0.13, 0.07}, 0.004, 4},
    {{0.62, 0.06, 0.26, 0.06}, 0.008, 1.2},
    {{0.7, 0.22, 0.08, 0}, 0.35, 0.3},
    {{0, 0, 0, 0}, 0.003, 4},
});

double smooth_step(double share) {
  share = std::clamp(share, 0.0, 1.0);
  return share * share * (3 - 2 * share);
}

double tone_at(const Voice& voice, double phase) {
  const double sine = std::sin(phase);
  const double cosine = std::cos(phase);
  const double second = 2 * sine * cosine;
  const double third = 2 * cosine * second - sine;
  const double fourth = 2 * cosine * third - second;
  return voice.harmonics[0] * sine + voice.harmonics[1] * second + voice.harmonics[2] * third +
         voice.harmonics[3] * fourth;
}

void add_note(std::vector<float>& mix, const Note& note) {
  const Voice& voice = voices[static_cast<std::size_t>(note.timbre)];
  const auto first = static_cast<std::size_t>(note.at * sample_rate);
  const auto count = static_cast<std::size_t>(note.length * sample_rate);
  const double bend = std::pow(note.glide, 1.0 / static_cast<double>(count));
  const double fade = std::exp(-voice.decay / static_cast<double>(count));
  std::minstd_rand random{static_cast<std::uint32_t>(first + 1)};
  double step = 2 * std::numbers::pi * note.pitch / sample_rate;
  double level = note.volume;
  double phase = 0;
  double hiss = 0;
  for (std::size_t index = 0; index < count; ++index) {
    const double time = static_cast<double>(index) / sample_rate;
    if (note.timbre == Timbre::noise) {
      // For noise, the pitch is where a low-pass filter cuts.
      const double white = 2.0 * static_cast<double>(random()) / std::minstd_rand::max() - 1;
      hiss += (white - hiss) * step / (1 + step);
    }
    const double wave = note.timbre == Timbre::noise ? hiss : tone_at(voice, phase);
    const double ends =
        smooth_step(time / voice.attack) * smooth_step((note.length - time) / (0.3 * note.length));
    mix[(first + index) % mix.size()] += static_cast<float>(wave * level * ends);
    phase += step;
    step *= bend;
    level *= fade;
  }
}

} // namespace

double hertz(int note) {
  return 440 * std::exp2((note - 69) / 12.0);
}

Samples synthesize(std::span<const Note> notes, double seconds) {
  std::vector<float> mix(static_cast<std::size_t>(std::ceil(seconds * sample_rate)));
  for (const Note& note : notes) {
    add_note(mix, note);
  }
  Samples samples(mix.size());
  std::ranges::transform(mix, samples.begin(), [](float value) {
    return static_cast<std::int16_t>(std::clamp(value, -1.0F, 1.0F) * 32'767);
  });
  return samples;
}

Samples synthesize(std::span<const Note> notes) {
  double seconds = 0;
  for (const Note& note : notes) {
    seconds = std::max(seconds, note.at + note.length);
  }
  return synthesize(notes, seconds);
}

} // namespace linefall::game
