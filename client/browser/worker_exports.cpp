// What the module does in a worker: it searches for moves, and synthesizes the sounds.
#include "ai/search/search.hpp"
#include "browser/packing.hpp"
#include "browser/page.hpp"
#include "game/audio/music.hpp"
#include "game/audio/sounds.hpp"

#include <map>

namespace linefall {
namespace {

std::map<std::string, std::string, std::less<>> weights;

} // namespace

namespace ai {

/// The weights are larger than all the rest, so the worker fetches each file when it needs it.
std::string_view embedded(std::string_view name) {
  return weights.find(name)->second;
}

} // namespace ai

namespace browser {

LINEFALL_EXPORT("setWeights") void set_weights() {
  const std::string name = take_text();
  weights[name] = take_text();
}

/// Takes a question, and gives the name of the weights that it needs; empty for none.
LINEFALL_EXPORT("weightsFor") void weights_for() {
  const auto [situation, effort] = unpacked<Question>(take_text());
  const auto needed = ai::weights_for(situation, effort);
  give_text(needed ? ai::weights_names[index_of(*needed)] : "");
}

LINEFALL_EXPORT("think") void think() {
  const auto [situation, effort] = unpacked<Question>(take_text());
  give_text(packed(ai::search(situation, effort)));
}

LINEFALL_EXPORT("soundCount") int sound_count() {
  return game::sound_count;
}

/// Gives 16-bit samples. The number after the last sound's is the music's.
LINEFALL_EXPORT("synthesize") int synthesize(std::size_t sound) {
  const game::Samples samples = sound < game::sound_count
                                    ? game::samples_of(static_cast<game::Sound>(sound))
                                    : game::music_loop();
  give_text({reinterpret_cast<const char*>(samples.data()), 2 * samples.size()});
  return game::sample_rate;
}

} // namespace browser
} // namespace linefall
