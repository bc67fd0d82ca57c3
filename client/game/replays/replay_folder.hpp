// The folder of replay files: every game that the player finished, and any file that they put
// there.
#pragma once

#include "storage/replays.hpp"

namespace linefall::game {

class ReplayFolder {
public:
  explicit ReplayFolder(std::filesystem::path folder) : folder_{std::move(folder)} {}

  const std::filesystem::path& folder() const { return folder_; }

  /// Saves a replay file's bytes under a name made from its date and mode. The same replay is kept
  /// once, and another never overwrites it.
  [[nodiscard]] std::optional<Problem> keep(std::string_view file) const;

  /// The latest saved first.
  Result<std::vector<std::filesystem::path>> files() const;

private:
  std::filesystem::path folder_;
};

} // namespace linefall::game
