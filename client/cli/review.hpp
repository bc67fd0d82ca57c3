// `linefall-cli review`: the coach's verdict on each board of a replay.
#pragma once

#include "cli/format.hpp"

#include <cstdint>
#include <string>

namespace linefall::cli {

/// `nodes` is the coach's budget for one move.
Outcome review(const std::string& file, std::int64_t nodes, Format format);

} // namespace linefall::cli
