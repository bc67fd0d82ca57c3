// Moves the data of a server that was one machine into PostgreSQL.
#pragma once

#include "wire/result.hpp"

#include <filesystem>
#include <functional>

namespace linefall::server {

struct Imported {
  std::int64_t players = 0;
  std::int64_t matches = 0;
  std::int64_t replays = 0;
  std::int64_t bans = 0;
};

/// `source` is a data folder, or a database file such as a backup. It is all copied in one
/// transaction, with its ids and the server's own, so that links and secrets go on working.
/// `progress` hears how many rows are done.
Result<Imported> import_sqlite(std::filesystem::path source, const std::string& url,
                               const std::function<void(std::int64_t, std::int64_t)>& progress);

} // namespace linefall::server
