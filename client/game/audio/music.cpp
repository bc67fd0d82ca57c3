#include "game/audio/music.hpp"

#include <array>

namespace linefall::game {
namespace {

constexpr int bars = 16;
constexpr double eighth = 30.0 / 116;
constexpr double bar_length = 8 * eighth;

/// MIDI notes: the bass, and four to spread over it.
struct Chord {
  int bass;
  std::array<int, 4> tones;
};

constexpr auto chords = std::to_array<Chord>({
    {38, {57, 62, 64, 65}},
    {34, {57, 58, 62, 65}},
    {41, {57, 60, 65, 67}},
    {36, {55, 60, 62, 64}},
    {43, {55, 58, 62, 65}},
    {34, {53, 58, 62, 69}},
    {38, {57, 60, 62, 65}},
    {33, {55, 57, 61, 64}},
});

/// The tune of the second half, in eighths; 0 lets the last note ring.
constexpr std::array<std::array<int, 8>, chords.size()> tune{{
    {81, 0, 0, 77, 0, 0, 76, 74},
    {77, 0, 0, 0, 0, 74, 77, 79},
    {81, 0, 0, 84, 0, 0, 81, 79},
    {76, 0, 0, 0, 79, 0, 0, 0},
    {82, 0, 0, 81, 0, 0, 77, 74},
    {77, 0, 0, 81, 0, 0, 86, 0},
    {84, 0, 81, 0, 0, 77, 0, 74},
    {76, 0, 0, 0, 73, 0, 0, 0},
}};

void add_with_echo(std::vector<Note>& notes, Note note) {
  notes.push_back(note);
  note.at += 3 * eighth;
  note.volume *= 0.3;
  notes.push_back(note);
}

void add_drums(std::vector<Note>& notes, double at, int step) {
  if (step == 0 || step == 3 || step == 4) {
    notes.push_back({at, 0.16, 110, step == 3 ? 0.05 : 0.09, Timbre::sine, 0.4});
  }
  if (step == 2 || step == 6) {
    notes.push_back({at, 0.12, 3000, 0.045, Timbre::noise});
  }
  notes.push_back({at, 0.035, 12'000, step % 2 == 1 ? 0.018 : 0.008, Timbre::noise});
}

void add_bar(std::vector<Note>& notes, int bar) {
  constexpr std::array<std::size_t, 8> arpeggio{0, 2, 3, 1, 3, 2, 1, 2};
  const Chord& chord = chords[bar % chords.size()];
  const double start = bar * bar_length;
  for (const int tone : {chord.tones[0], chord.tones[1], chord.tones[3]}) {
    notes.push_back({start, bar_length * 1.2, hertz(tone), 0.018, Timbre::pad});
  }
  for (int step = 0; step < 8; ++step) {
    const double at = start + step * eighth;
    add_with_echo(notes, {at, 0.3, hertz(chord.tones[arpeggio[step]] + 12), 0.03, Timbre::pluck});
    if (step % 3 == 0) {
      notes.push_back({at, 2 * eighth, hertz(chord.bass), 0.075, Timbre::reed});
    }
    if (bar >= 4) {
      add_drums(notes, at, step);
    }
    if (const int pitch = tune[bar % tune.size()][step]; bar >= bars / 2 && pitch != 0) {
      add_with_echo(notes, {at, 0.9, hertz(pitch), 0.055, Timbre::bell});
    }
  }
}

} // namespace

Samples music_loop() {
  std::vector<Note> notes;
  for (int bar = 0; bar < bars; ++bar) {
    add_bar(notes, bar);
  }
  return synthesize(notes, bars * bar_length);
}

} // namespace linefall::game
