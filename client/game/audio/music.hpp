// The music: sixteen bars in D minor that loop.
#pragma once

#include "game/audio/synth.hpp"

namespace linefall::game {

Samples music_loop();

} // namespace linefall::game
