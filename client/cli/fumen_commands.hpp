// `linefall-cli fumen`: reads a fumen, and writes a replay's board as one.
#pragma once

#include "cli/format.hpp"

#include <string>

namespace linefall::cli {

/// `data` is a fumen, a URL that has one, or "-" for stdin.
Outcome decode_fumen(const std::string& data, Format format);

/// Boards count from 1.
Outcome encode_fumen(const std::string& file, int board, Format format);

} // namespace linefall::cli
