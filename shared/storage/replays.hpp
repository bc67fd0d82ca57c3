// Replay files in storage.
#pragma once

#include "match/replay.hpp"
#include "storage/files.hpp"

namespace linefall {

/// The problem names the file.
Result<Replay> load_replay(const std::filesystem::path& path);

} // namespace linefall
