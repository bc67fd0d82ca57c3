#include "game/audio/sounds.hpp"

#include "engine/overloaded.hpp"

namespace linefall::game {
namespace {

/// MIDI notes one after another, each ringing on under the next.
std::vector<Note> run_of(std::initializer_list<int> pitches, double step, Note like) {
  std::vector<Note> notes;
  for (const int pitch : pitches) {
    like.pitch = hertz(pitch);
    notes.push_back(like);
    like.at += step;
  }
  return notes;
}

std::vector<Note> notes_of(Sound sound) {
  using enum Timbre;
  switch (sound) {
  case Sound::shift:
    return {{0, 0.028, 1175, 0.07, bell}};
  case Sound::turn:
    return {{0, 0.05, 587, 0.11, pluck, 1.3}};
  case Sound::spin:
    return run_of({81, 88}, 0.035, {0, 0.12, 0, 0.1, bell});
  case Sound::soft_drop:
    return {{0, 0.022, 392, 0.05, sine}};
  case Sound::hard_drop:
    return {{0, 0.11, 150, 0.2, sine, 0.35}, {0, 0.06, 1400, 0.14, noise}};
  case Sound::hold:
    return run_of({67, 74}, 0.04, {0, 0.07, 0, 0.12, pluck});
  case Sound::lock:
    return {{0, 0.06, 220, 0.2, pluck}};
  case Sound::clear:
    return {{0, 0.25, 660, 0.22, bell}};
  case Sound::combo:
    return {{0.03, 0.24, 440, 0.17, pluck}};
  case Sound::hard_clear:
    return run_of({50, 62, 69, 74}, 0.04, {0.02, 0.4, 0, 0.08, pluck});
  case Sound::all_clear:
    return run_of({74, 78, 81, 86, 90, 93}, 0.06, {0.15, 0.45, 0, 0.09, bell});
  case Sound::garbage_warning:
    return run_of({58, 57}, 0.07, {0, 0.1, 0, 0.12, reed});
  case Sound::garbage_rise:
    return {{0, 0.2, 62, 0.2, reed, 1.6}, {0, 0.16, 500, 0.2, noise}};
  case Sound::danger:
    return run_of({76, 70}, 0.13, {0, 0.12, 0, 0.07, reed});
  case Sound::knock_out:
    return {{0, 0.3, 880, 0.14, pluck, 0.25}, {0, 0.25, 2500, 0.14, noise, 0.2}};
  case Sound::countdown:
    return {{0, 0.16, 440, 0.2, bell}};
  case Sound::go:
    return run_of({69, 76, 81}, 0, {0, 0.4, 0, 0.09, bell});
  case Sound::level:
    return run_of({69, 73, 76, 81}, 0.07, {0.12, 0.22, 0, 0.1, bell});
  case Sound::pause:
    return run_of({74, 67}, 0.06, {0, 0.1, 0, 0.1, sine});
  case Sound::win:
    return run_of({62, 69, 74, 78, 76, 81, 86}, 0.1, {0.1, 0.7, 0, 0.11, pluck});
  case Sound::loss:
    return run_of({64, 60, 57, 52, 45}, 0.14, {0.05, 0.55, 0, 0.13, pluck});
  case Sound::menu_move:
    return {{0, 0.035, 880, 0.06, sine}};
  case Sound::menu_choose:
    return run_of({76, 83}, 0.045, {0, 0.09, 0, 0.09, bell});
  case Sound::chat:
    return {{0, 0.12, 1319, 0.07, bell}};
  case Sound::refusal:
    return run_of({52, 52}, 0.09, {0, 0.07, 0, 0.11, reed});
  }
  return {};
}

/// A combo climbs a major scale, from its second clear to two octaves up.
float combo_pitch(int combo) {
  constexpr std::array scale{0, 2, 4, 5, 7, 9, 11};
  const int step = std::min(combo - 2, 14);
  return static_cast<float>(hertz(12 * (step / 7) + scale[step % 7]) / hertz(0));
}

void add_clear_cues(Cues& cues, const Clear& clear) {
  cues.push_back({Sound::clear, 1 + 0.2F * static_cast<float>(clear.lines)});
  if (clear.combo > 1) {
    cues.push_back({Sound::combo, combo_pitch(clear.combo)});
  }
  if (is_hard(clear.lines, clear.spin)) {
    cues.push_back({Sound::hard_clear, clear.back_to_back ? 1.335F : 1});
  }
  if (clear.all_clear) {
    cues.push_back({Sound::all_clear});
  }
}

} // namespace

Samples samples_of(Sound sound) {
  return synthesize(notes_of(sound));
}

void add_cues(Cues& cues, const Event& event) {
  // Twenty rows of an instant soft drop are one tick, not twenty on top of each other.
  const auto add = [&](Sound sound, float pitch = 1) {
    if (std::ranges::count(cues, sound, &Cue::sound) == 0) {
      cues.push_back({sound, pitch});
    }
  };
  std::visit(Overloaded{
                 [&](const Shifted& shifted) { add(Sound::shift, shifted.repeat ? 0.89F : 1); },
                 [&](const Turned& turned) {
                   constexpr std::array pitches{0.0F, 1.0F, 1.26F, 0.84F};
                   add(turned.spin == Spin::none ? Sound::turn : Sound::spin,
                       pitches[index_of(turned.turn)]);
                 },
                 [&](const Fell& fell) {
                   if (fell.soft_drop) {
                     add(Sound::soft_drop);
                   }
                 },
                 [&](const Held&) { add(Sound::hold); },
                 [&](const Locked& locked) {
                   if (locked.cause == LockCause::hard_drop) {
                     add(Sound::hard_drop);
                   }
                   if (locked.lines == 0) {
                     add(Sound::lock);
                   }
                 },
                 [&](const Cleared& cleared) { add_clear_cues(cues, cleared.clear); },
                 [&](const LevelUp&) { add(Sound::level); },
                 [&](const GarbageReceived&) { add(Sound::garbage_warning); },
                 [&](const GarbageEntered&) { add(Sound::garbage_rise); },
                 [&](const PauseChanged& change) { add(Sound::pause, change.paused ? 1 : 1.5F); },
                 [](const auto&) {},
             },
             event.what);
}

} // namespace linefall::game
