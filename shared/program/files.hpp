// Where the programs keep their files, and how one is read and replaced.
#pragma once

#include "wire/result.hpp"

#include <filesystem>
#include <optional>

namespace linefall {

struct Folders {
  std::filesystem::path config;
  std::filesystem::path data;
};

/// The XDG folders, or what Windows and macOS have in their place.
Folders standard_folders();

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

Result<std::string> read_file(const std::filesystem::path& path, std::size_t largest = mebibyte);

/// As read_file(), but a file that does not exist is empty.
Result<std::string> read_text(const std::filesystem::path& path);

enum class Readers : std::uint8_t { anyone, owner };

/// Afterwards the file is either all of `text` or as it was.
[[nodiscard]] std::optional<Problem> write_atomically(const std::filesystem::path& path,
                                                      std::string_view text,
                                                      Readers readers = Readers::anyone);

} // namespace linefall
