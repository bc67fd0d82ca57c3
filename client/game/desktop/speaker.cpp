#include "game/desktop/speaker.hpp"

#include "game/audio/music.hpp"
#include "game/desktop/system.hpp"

#include <SFML/System/Err.hpp>

#include <sstream>

namespace linefall::game {
namespace {

void load(sf::SoundBuffer& buffer, const Samples& samples) {
  buffer.loadFromSamples(samples.data(), samples.size(), 1, sample_rate);
}

} // namespace

std::unique_ptr<Speaker> Speaker::open() {
  // SFML tells of a missing device only in its error stream.
  const QuietStderr quiet;
  std::ostringstream complaints;
  std::streambuf* const usual = sf::err().rdbuf(complaints.rdbuf());
  auto speaker = std::make_unique<Speaker>();
  if (complaints.str().find("Failed to") != std::string::npos) {
    speaker.reset();
  }
  sf::err().rdbuf(usual);
  if (speaker) {
    for (std::size_t index = 0; index < sound_count; ++index) {
      load(speaker->buffers_[index], samples_of(static_cast<Sound>(index)));
    }
    speaker->composing_ = std::async(std::launch::async, music_loop);
  }
  return speaker;
}

void Speaker::play(const Cues& cues, const Volumes& volumes, Millis now) {
  for (const Cue& cue : cues) {
    play(cue, volumes.effects);
  }
  if (composing_.valid() && composing_.wait_for(0s) == std::future_status::ready) {
    load(music_buffer_, composing_.get());
    music_.setBuffer(music_buffer_);
    music_.setLoop(true);
  }
  if (!composing_.valid()) {
    fade_music(volumes.music, now);
  }
}

void Speaker::play(const Cue& cue, int volume) {
  // With every voice busy the cue is dropped, because cutting one short would click.
  const auto voice = std::ranges::find(voices_, sf::Sound::Stopped, &sf::Sound::getStatus);
  if (volume > 0 && voice != voices_.end()) {
    voice->setBuffer(buffers_[index_of(cue.sound)]);
    voice->setPitch(cue.pitch);
    voice->setVolume(static_cast<float>(volume));
    voice->play();
  }
}

void Speaker::fade_music(int volume, Millis now) {
  constexpr float volume_per_millisecond = 0.15F;
  const float step =
      volume_per_millisecond * static_cast<float>(std::min(now - faded_at_, 100ms).count());
  const bool was_silent = music_volume_ <= 0;
  faded_at_ = now;
  music_volume_ += std::clamp(static_cast<float>(volume) - music_volume_, -step, step);
  music_.setVolume(music_volume_);
  const bool sounding = music_.getStatus() == sf::Sound::Playing;
  if (music_volume_ > 0 && !sounding) {
    music_.play();
  } else if (was_silent && music_volume_ <= 0 && sounding) {
    music_.pause();
  }
}

} // namespace linefall::game
