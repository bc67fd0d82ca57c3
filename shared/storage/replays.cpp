#include "storage/replays.hpp"

#include "wire/replay_file.hpp"

namespace linefall {

Result<Replay> load_replay(const std::filesystem::path& path) {
  const auto file = read_file(path, max_replay_bytes);
  if (!file) {
    return file.problem();
  }
  auto replay = decode_replay(*file);
  if (!replay) {
    return Problem{"cannot play " + path.string() + ": " + replay.why()};
  }
  return replay;
}

} // namespace linefall
