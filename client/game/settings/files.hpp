// Where the game keeps its files, and how it reads and replaces one.
#pragma once

#include "wire/result.hpp"

#include <filesystem>
#include <optional>

namespace linefall::game {

struct Folders {
  std::filesystem::path config;
  std::filesystem::path data;
};

/// The XDG folders, or what Windows and macOS have in their place.
Folders standard_folders();

/// A file that does not exist is empty.
Result<std::string> read_text(const std::filesystem::path& path);

/// Afterwards the file is either all of `text` or as it was.
[[nodiscard]] std::optional<Problem> write_atomically(const std::filesystem::path& path,
                                                      std::string_view text);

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
