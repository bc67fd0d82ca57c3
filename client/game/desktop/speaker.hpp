// Plays cues and the music through the sound device.
#pragma once

#include "game/app/app.hpp"

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include <future>
#include <memory>

namespace linefall::game {

class Speaker {
public:
  /// Null if there is no sound device.
  static std::unique_ptr<Speaker> open();

  /// The music fades to its volume, and rests while that is 0.
  void play(const Cues& cues, const Volumes& volumes, Millis now);

private:
  void play(const Cue& cue, int volume);
  void fade_music(int volume, Millis now);

  std::array<sf::SoundBuffer, sound_count> buffers_;
  sf::SoundBuffer music_buffer_;
  std::array<sf::Sound, 24> voices_;
  sf::Sound music_;
  std::future<Samples> composing_;
  float music_volume_ = 0;
  Millis faded_at_{};
};

} // namespace linefall::game
