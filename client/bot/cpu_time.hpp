// The clock by which thinking is limited and measured.
#pragma once

#include "ai/search/effort.hpp"

namespace linefall::bot {

/// The CPU time that the calling thread has used. Where there is no such clock, the time that
/// has passed, which is never less.
ai::Micros thread_cpu_time();

} // namespace linefall::bot
