#include "game/replays/replay_folder.hpp"

#include "game/render/wording.hpp"
#include "language/translate.hpp"
#include "wire/replay_file.hpp"

#include <fmt/core.h>

namespace linefall::game {

std::optional<Problem> ReplayFolder::keep(std::string_view file) const {
  const auto replay = decode_replay(file);
  if (!replay) {
    return Problem{tr("cannot save a replay: {}", replay.why())};
  }
  const std::string stem = date_text(replay->date, "%Y-%m-%d_%H%M%S_") +
                           std::string{name_of(replay->boards.front().entry.rules.mode)};
  for (int copy = 1;; ++copy) {
    const std::filesystem::path path =
        folder_ /
        fmt::format("{}{}{}", stem, copy == 1 ? "" : fmt::format("_{}", copy), replay_extension);
    if (!file_exists(path)) {
      return write_atomically(path, file);
    }
    if (const auto there = read_file(path, max_replay_bytes); there && *there == file) {
      return std::nullopt;
    }
  }
}

Result<std::vector<std::filesystem::path>> ReplayFolder::files() const {
  auto paths = files_in(folder_);
  if (paths) {
    std::erase_if(*paths, [](const auto& path) { return path.extension() != replay_extension; });
  }
  return paths;
}

} // namespace linefall::game
