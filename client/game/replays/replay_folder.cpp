#include "game/replays/replay_folder.hpp"

#include "game/render/wording.hpp"
#include "wire/replay_file.hpp"

#include <fmt/core.h>

namespace linefall::game {

std::optional<Problem> ReplayFolder::keep(std::string_view file) const {
  const auto replay = decode_replay(file);
  if (!replay) {
    return Problem{"cannot save the replay that the server sent: " + replay.why()};
  }
  const std::string stem = date_text(replay->date, "%Y-%m-%d_%H%M%S_") +
                           std::string{name_of(replay->boards.front().entry.rules.mode)};
  for (int copy = 1;; ++copy) {
    const std::filesystem::path path =
        folder_ /
        fmt::format("{}{}{}", stem, copy == 1 ? "" : fmt::format("_{}", copy), replay_extension);
    if (std::error_code error; !std::filesystem::exists(path, error)) {
      return write_atomically(path, file);
    }
    if (const auto there = read_file(path, max_replay_bytes); there && *there == file) {
      return std::nullopt;
    }
  }
}

Result<std::vector<std::filesystem::path>> ReplayFolder::files() const {
  namespace fs = std::filesystem;
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  std::error_code error;
  for (fs::directory_iterator entry{folder_, error}; !error && entry != fs::directory_iterator{};
       entry.increment(error)) {
    if (std::error_code gone; entry->path().extension() == replay_extension) {
      found.emplace_back(entry->last_write_time(gone), entry->path());
    }
  }
  if (error && error != std::errc::no_such_file_or_directory) {
    return Problem{"cannot read " + folder_.string() + ": " + error.message()};
  }
  std::ranges::sort(found, std::greater{});
  std::vector<fs::path> paths(found.size());
  std::ranges::transform(found, paths.begin(), [](const auto& each) { return each.second; });
  return paths;
}

} // namespace linefall::game
