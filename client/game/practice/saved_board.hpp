// The file that keeps the practice board between visits.
#pragma once

#include "practice/board.hpp"
#include "storage/files.hpp"

namespace linefall::game {

class SavedBoard {
public:
  explicit SavedBoard(std::filesystem::path path) : path_{std::move(path)} {}

  const std::filesystem::path& path() const { return path_; }
  /// Nothing if no board has been saved.
  Result<std::optional<practice::Session>> load() const;
  [[nodiscard]] std::optional<Problem> save(const practice::Session& session) const;

private:
  std::filesystem::path path_;
};

} // namespace linefall::game
