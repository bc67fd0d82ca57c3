// The unit in which the expert weighs everything.
#pragma once

#include <cstdint>

namespace linefall::ai {

/// Rows of attack, in 1024ths.
using Worth = std::int32_t;
inline constexpr Worth one_row = 1024;

/// Within a search, a top-out is worse and the goal better than any position, by this much.
inline constexpr Worth decisive = 10'000 * one_row;

} // namespace linefall::ai
