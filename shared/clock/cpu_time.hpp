// The clock by which thinking and the server's work are limited and measured.
#pragma once

#include <chrono>

namespace linefall {

/// The CPU time that the calling thread has used. Where there is no such clock, the time that
/// has passed, which is never less.
std::chrono::microseconds thread_cpu_time();

} // namespace linefall
