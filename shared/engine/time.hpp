// The one unit of time. A moment is a duration since its clock's zero: a board's start, or a
// program's.
#pragma once

#include <chrono>

namespace linefall {

using Millis = std::chrono::milliseconds;
using namespace std::chrono_literals;

} // namespace linefall
