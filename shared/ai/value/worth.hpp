// The unit in which the expert weighs everything.
#pragma once

#include <cstdint>

namespace linefall::ai {

/// Rows of attack, in 1024ths.
using Worth = std::int32_t;
inline constexpr Worth one_row = 1024;

} // namespace linefall::ai
