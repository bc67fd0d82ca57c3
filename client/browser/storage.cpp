// storage/files.hpp, in the browser's storage.
#include "browser/page.hpp"
#include "language/translate.hpp"
#include "storage/files.hpp"

// Each takes a path. One that returns true has queued a text.
LINEFALL_IMPORT("readFile") bool page_read_file();
LINEFALL_IMPORT("writeFileFails") bool page_write_file_fails();
LINEFALL_IMPORT("deleteFile") void page_delete_file();

/// Queues that many paths.
LINEFALL_IMPORT("listFiles") int page_list_files();

namespace linefall {
namespace {

std::optional<std::string> stored_file(const std::filesystem::path& path) {
  browser::give_text(path.native());
  return page_read_file() ? std::optional{browser::take_text()} : std::nullopt;
}

} // namespace

Result<std::string> read_file(const std::filesystem::path& path, std::size_t largest) {
  auto file = stored_file(path);
  if (!file || file->size() > largest) {
    return Problem{
        file ? tr("cannot read {}: it is larger than {} MiB", path.string(), largest / mebibyte)
             : tr("cannot read {}: it has been deleted", path.string())};
  }
  return std::move(*file);
}

Result<std::string> read_text(const std::filesystem::path& path) {
  return stored_file(path).value_or("");
}

bool file_exists(const std::filesystem::path& path) {
  return stored_file(path).has_value();
}

Result<std::vector<std::filesystem::path>> files_in(const std::filesystem::path& folder) {
  browser::give_text(folder.native());
  std::vector<std::filesystem::path> paths(page_list_files());
  for (std::filesystem::path& path : paths) {
    path = browser::take_text();
  }
  return paths;
}

std::optional<Problem> delete_file(const std::filesystem::path& path) {
  browser::give_text(path.native());
  page_delete_file();
  return std::nullopt;
}

std::optional<Problem> write_atomically(const std::filesystem::path& path, std::string_view text,
                                        Readers /*readers*/) {
  browser::give_text(path.native());
  browser::give_text(text);
  return page_write_file_fails() ? std::optional{Problem{browser::take_text()}} : std::nullopt;
}

std::optional<Problem> change_alone(const std::filesystem::path& /*path*/,
                                    const std::function<std::optional<Problem>()>& change) {
  return change();
}

} // namespace linefall
