// Files of weights, as the tuner reads and writes them and the build embeds them.
#pragma once

#include "ai/value/network.hpp"
#include "wire/result.hpp"

#include <filesystem>
#include <memory>

namespace linefall::tuner {

Result<std::shared_ptr<ai::Network>> read_weights(const std::filesystem::path& file);

/// The file is replaced in one step, so that an interrupted run leaves a whole one.
[[nodiscard]] std::optional<Problem> write_weights(const std::filesystem::path& file,
                                                   const ai::Network& network);

} // namespace linefall::tuner
