// A Replay to and from the bytes of its file.
#pragma once

#include "match/replay.hpp"
#include "wire/result.hpp"

namespace linefall {

/// The highest. A replay is written in the lowest format that can hold it.
inline constexpr int replay_format = 2;
inline constexpr std::string_view replay_extension = ".lfreplay";
inline constexpr std::size_t max_replay_bytes = 2 * max_step_bytes;

std::string encode_replay(const Replay& replay);

/// Says whether the file is no replay, is from a newer version, or is damaged.
Result<Replay> decode_replay(std::string_view file);

/// The same replay with these names on its boards. Its steps are not read.
Result<std::string> with_names(std::string file, const std::vector<std::string>& names);

} // namespace linefall
