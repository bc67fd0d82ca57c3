// Puts a backup in the place of a data folder's database.
#pragma once

#include "engine/time.hpp"
#include "wire/result.hpp"

#include <filesystem>
#include <optional>

namespace linefall::server {

struct Restored {
  /// Where the database that was there is kept, if there was one.
  std::optional<std::filesystem::path> replaced;
};

/// All that it writes belongs to the folder's owner. If it fails, the database is as it was.
Result<Restored> restore(const std::filesystem::path& backup,
                         const std::filesystem::path& data_folder, Millis date);

} // namespace linefall::server
