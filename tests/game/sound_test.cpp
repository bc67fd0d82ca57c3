// The synthesized sounds: their pitches and lengths, and that none clicks or clips.
#include "game/audio/music.hpp"
#include "rig/game_harness.hpp"
#include "rig/printing.hpp"

#include <gmock/gmock.h>

#include <complex>
#include <numbers>

namespace linefall::test {
namespace {

using game::Cue;
using game::Cues;
using game::Samples;
using game::Sound;
using testing::Contains;
using testing::ElementsAre;

constexpr double full_scale = 32'767;

double length_of(const Samples& samples) {
  return static_cast<double>(samples.size()) / game::sample_rate;
}

double peak_of(const Samples& samples) {
  const auto [least, most] = std::ranges::minmax(samples);
  return std::max(-least, +most) / full_scale;
}

double largest_step(const Samples& samples) {
  int largest = 0;
  for (std::size_t index = 1; index < samples.size(); ++index) {
    largest = std::max(largest, std::abs(samples[index] - samples[index - 1]));
  }
  return largest / full_scale;
}

/// The strongest frequency, to 10 Hz.
int pitch_of(const Samples& samples) {
  std::pair<double, int> strongest;
  for (int hertz = 100; hertz <= 1400; hertz += 10) {
    const auto turn = std::polar(1.0, 2 * std::numbers::pi * hertz * 4 / game::sample_rate);
    std::complex<double> sum;
    for (std::size_t index = 0; index < samples.size(); index += 4) {
      sum = sum * turn + static_cast<double>(samples[index]);
    }
    strongest = std::max(strongest, {std::abs(sum), hertz});
  }
  return strongest.second;
}

Cues cues_of(const Happening& what) {
  Cues cues;
  game::add_cues(cues, {.what = what});
  return cues;
}

TEST(Sounds, ALockThatClearsNothingIs220HertzFor60Milliseconds) {
  EXPECT_THAT(cues_of(Locked{}), ElementsAre(Cue{Sound::lock}));
  EXPECT_THAT(cues_of(Locked{.lines = 1}), ElementsAre());
  EXPECT_EQ(pitch_of(game::samples_of(Sound::lock)), 220);
  EXPECT_NEAR(length_of(game::samples_of(Sound::lock)), 0.06, 0.0001);
}

TEST(Sounds, AClearIs660HertzFor250MillisecondsPitchedByItsRows) {
  EXPECT_EQ(pitch_of(game::samples_of(Sound::clear)), 660);
  EXPECT_NEAR(length_of(game::samples_of(Sound::clear)), 0.25, 0.0001);
  for (const auto& [rows, pitch] : {std::pair{1, 1.2F}, {2, 1.4F}, {3, 1.6F}, {4, 1.8F}}) {
    const Cue cue = cues_of(Cleared{.clear = {.lines = rows}}).front();
    EXPECT_EQ(cue.sound, Sound::clear);
    EXPECT_FLOAT_EQ(cue.pitch, pitch);
  }
}

TEST(Sounds, AComboClimbs) {
  float last = 0;
  for (int combo = 2; combo <= 16; ++combo) {
    const Cue cue = cues_of(Cleared{.clear = {.lines = 1, .combo = combo}}).back();
    EXPECT_EQ(cue.sound, Sound::combo);
    EXPECT_GT(cue.pitch, std::exchange(last, cue.pitch));
  }
}

TEST(Sounds, EachIsAudibleAndRisesFromSilenceAndReturnsToIt) {
  for (std::size_t index = 0; index < game::sound_count; ++index) {
    const Samples samples = game::samples_of(static_cast<Sound>(index));
    EXPECT_GT(peak_of(samples), 0.02) << index;
    EXPECT_LT(peak_of(samples), 0.4) << index;
    EXPECT_LT(peak_of({samples.begin(), samples.begin() + 8}), 0.002) << index;
    EXPECT_LT(peak_of({samples.end() - 8, samples.end()}), 0.002) << index;
    EXPECT_LT(largest_step(samples), 0.08) << index;
  }
}

TEST(Sounds, TheLoudestMomentOverTheMusicDoesNotClipAndTheLoopHasNoSeam) {
  const Samples music = game::music_loop();
  EXPECT_GT(length_of(music), 30);
  EXPECT_LT(std::abs(music.front() - music.back()) / full_scale, 0.01);
  EXPECT_LT(largest_step(music), 0.08);

  Cues cues =
      cues_of(Cleared{.clear = {.lines = 4, .combo = 5, .back_to_back = true, .all_clear = true}});
  cues.insert(cues.end(), {{Sound::hard_drop}, {Sound::level}});
  std::vector<double> mix(game::sample_rate);
  for (const Cue& cue : cues) {
    const Samples samples = game::samples_of(cue.sound);
    for (std::size_t at = 0; at < mix.size(); ++at) {
      const auto from = static_cast<std::size_t>(game::real(at) * cue.pitch);
      mix[at] += from < samples.size() ? samples[from] / full_scale : 0;
    }
  }
  const auto [least, most] = std::ranges::minmax(mix);
  EXPECT_LT(std::max(-least, most) + peak_of(music), 1);
}

TEST(Sounds, ARoundHasOneForEachActionAndForItsStartItsDangerAndItsEnd) {
  World world;
  GameHarness harness{world, {.mode = Mode::versus}};
  ASSERT_TRUE(harness.reaches("Room"));
  ASSERT_TRUE(harness.press(Key::enter).reaches("Playing"));
  EXPECT_EQ(std::ranges::count(harness.heard(), Cue{Sound::countdown}), 3);
  harness.press(Key::left).press(Key::x).press(Key::down).press(Key::c);
  ASSERT_TRUE(harness.top_out().comes_to_show("DEFEAT"));
  for (const Sound sound : {Sound::go, Sound::shift, Sound::turn, Sound::soft_drop, Sound::hold,
                            Sound::hard_drop, Sound::lock, Sound::danger, Sound::loss}) {
    EXPECT_THAT(harness.heard(), Contains(Cue{sound}));
  }
  EXPECT_THAT(cues_of(GarbageReceived{2}), ElementsAre(Cue{Sound::garbage_warning}));
  EXPECT_THAT(cues_of(GarbageEntered{2}), ElementsAre(Cue{Sound::garbage_rise}));
  EXPECT_THAT(cues_of(LevelUp{2}), ElementsAre(Cue{Sound::level}));
}

} // namespace
} // namespace linefall::test
