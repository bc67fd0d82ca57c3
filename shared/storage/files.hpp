// Where the programs keep their files, and how one is read and replaced. disk.cpp does this with
// real files, and the browser's platform with the browser's storage.
#pragma once

#include "wire/result.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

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

bool file_exists(const std::filesystem::path& path);

/// The files of a folder, the latest written first. A folder that does not exist has none.
Result<std::vector<std::filesystem::path>> files_in(const std::filesystem::path& folder);

[[nodiscard]] std::optional<Problem> delete_file(const std::filesystem::path& path);

enum class Readers : std::uint8_t { anyone, owner };

/// Afterwards the file is either all of `text` or as it was.
[[nodiscard]] std::optional<Problem> write_atomically(const std::filesystem::path& path,
                                                      std::string_view text,
                                                      Readers readers = Readers::anyone);

/// Runs `change`, which reads the file and replaces it, while no other program does the same in
/// its folder. Where a folder cannot be locked, it runs all the same.
[[nodiscard]] std::optional<Problem>
change_alone(const std::filesystem::path& path,
             const std::function<std::optional<Problem>()>& change);

} // namespace linefall
