// `linefall-cli verify`: runs a replay again.
#pragma once

#include "cli/format.hpp"

namespace linefall::cli {

/// Prints how each board ended. Fails unless that is as the file has recorded.
Outcome verify(const std::string& file, Format format);

} // namespace linefall::cli
