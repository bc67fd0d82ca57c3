#include "clock/cpu_time.hpp"

#include <ctime>

namespace linefall {

std::chrono::microseconds thread_cpu_time() {
#ifdef CLOCK_THREAD_CPUTIME_ID
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  const auto used = std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
#else
  const auto used = std::chrono::steady_clock::now().time_since_epoch();
#endif
  return std::chrono::duration_cast<std::chrono::microseconds>(used);
}

} // namespace linefall
