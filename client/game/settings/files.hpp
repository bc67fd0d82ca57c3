// A file of the game's that a person may also edit.
#pragma once

#include "storage/files.hpp"

namespace linefall::game {

/// A file that is never overwritten unless the game has understood all that is in it.
class KeptFile {
public:
  explicit KeptFile(std::filesystem::path path);

  const std::filesystem::path& path() const { return path_; }
  const Result<std::string>& text() const { return text_; }

  void protect() { protected_ = true; }
  [[nodiscard]] std::optional<Problem> save(const std::string& text);

private:
  std::filesystem::path path_;
  Result<std::string> text_;
  bool protected_ = false;
};

} // namespace linefall::game
