// The commands that need no server, from their arguments to their output.
#pragma once

#include "cli/format.hpp"

namespace linefall::cli {

/// `file` may be "-" for stdin.
Outcome run_simulate(const std::string& file);

/// `board` is rows joined by "/".
Outcome run_perft(const std::string& queue, const std::string& board, Format format);

} // namespace linefall::cli
