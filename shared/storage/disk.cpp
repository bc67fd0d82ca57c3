#include "storage/files.hpp"

#include "language/translate.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace linefall {
namespace {

namespace fs = std::filesystem;

struct FileCloser {
  void operator()(std::FILE* file) const { (void)std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

std::error_code last_error() {
  return {errno, std::generic_category()};
}

fs::path folder_from(const char* variable, const fs::path& otherwise) {
  const char* value = std::getenv(variable);
  return value != nullptr && fs::path{value}.is_absolute() ? value : otherwise;
}

bool reach_disk(std::FILE* file) {
#ifdef _WIN32
  return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
  return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
#endif
}

std::error_code write_whole(const fs::path& path, std::string_view text, Readers readers) {
  const OpenFile file{std::fopen(path.string().c_str(), "wb")};
  if (file && readers == Readers::owner) {
    std::error_code unsupported;
    fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write, unsupported);
  }
  const bool written = file &&
                       std::fwrite(text.data(), 1, text.size(), file.get()) == text.size() &&
                       reach_disk(file.get());
  return written ? std::error_code{} : last_error();
}

} // namespace

Folders standard_folders() {
  const fs::path home = folder_from("HOME", ".");
#if defined(_WIN32)
  const fs::path config = folder_from("APPDATA", home);
  const fs::path data = config;
#elif defined(__APPLE__)
  const fs::path config = home / "Library" / "Application Support";
  const fs::path data = config;
#else
  const fs::path config = home / ".config";
  const fs::path data = home / ".local" / "share";
#endif
  return {.config = folder_from("XDG_CONFIG_HOME", config) / "linefall",
          .data = folder_from("XDG_DATA_HOME", data) / "linefall"};
}

Result<std::string> read_text(const fs::path& path) {
  std::error_code error;
  return fs::exists(path, error) || error ? read_file(path) : std::string{};
}

Result<std::string> read_file(const fs::path& path, std::size_t largest) {
  const OpenFile file{std::fopen(path.string().c_str(), "rb")};
  std::string text;
  std::array<char, 4096> block{};
  while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
    text.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (text.size() > largest) {
      return Problem{
          tr("cannot read {}: it is larger than {} MiB", path.string(), largest / mebibyte)};
    }
  }
  if (!file || std::ferror(file.get()) != 0) {
    const std::error_code error = last_error();
    return Problem{tr("cannot read {}: {}", path.string(), error.message())};
  }
  return text;
}

bool file_exists(const fs::path& path) {
  std::error_code error;
  return fs::exists(path, error);
}

Result<std::vector<fs::path>> files_in(const fs::path& folder) {
  std::vector<std::pair<fs::file_time_type, fs::path>> found;
  std::error_code error;
  for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
       entry.increment(error)) {
    std::error_code gone;
    found.emplace_back(entry->last_write_time(gone), entry->path());
  }
  if (error && error != std::errc::no_such_file_or_directory) {
    return Problem{tr("cannot read {}: {}", folder.string(), error.message())};
  }
  std::ranges::sort(found, std::greater{});
  std::vector<fs::path> paths(found.size());
  std::ranges::transform(found, paths.begin(), [](const auto& each) { return each.second; });
  return paths;
}

std::optional<Problem> delete_file(const fs::path& path) {
  std::error_code error;
  fs::remove(path, error);
  return error ? std::optional{Problem{tr("cannot delete {}: {}", path.string(), error.message())}}
               : std::nullopt;
}

std::optional<Problem> write_atomically(const fs::path& path, std::string_view text,
                                        Readers readers) {
  std::error_code error;
  // A link is followed, so that it stays a link.
  const fs::path target = fs::is_symlink(path, error) ? fs::weakly_canonical(path, error) : path;
  const fs::path draft = target.string() + "." + std::to_string(std::random_device{}()) + ".tmp";
  error.clear();
  if (target.has_parent_path()) {
    fs::create_directories(target.parent_path(), error);
  }
  error = error ? error : write_whole(draft, text, readers);
  if (!error) {
    fs::rename(draft, target, error);
  }
  if (!error) {
    return std::nullopt;
  }
  Problem problem{tr("cannot save {}: {}", path.string(), error.message())};
  fs::remove(draft, error);
  return problem;
}

std::optional<Problem> change_alone([[maybe_unused]] const fs::path& path,
                                    const std::function<std::optional<Problem>()>& change) {
#ifndef _WIN32
  std::error_code reported_by_the_change;
  const fs::path folder = fs::absolute(path, reported_by_the_change).parent_path();
  fs::create_directories(folder, reported_by_the_change);
  const OpenFile locked{std::fopen(folder.c_str(), "re")};
  if (locked) {
    flock(fileno(locked.get()), LOCK_EX);
  }
#endif
  return change();
}

} // namespace linefall
