// A replay as large as a paused solo game can make it.
#pragma once

#include "match/replay.hpp"

#include <filesystem>

namespace linefall::test {

Replay replay_with_step_bytes(std::size_t bytes);

/// As the next match of that data folder's database, played by the guest Ada.
void store_replay(const std::filesystem::path& data_folder, const Replay& replay);

} // namespace linefall::test
