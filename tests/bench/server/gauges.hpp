// What a process uses, read from outside it.
#pragma once

#include <sched.h>
#include <unistd.h>

#include <ctime>
#include <filesystem>
#include <fstream>
#include <vector>

namespace linefall::test {

/// Of all its threads, in the kernel and out of it.
inline double cpu_seconds(pid_t process) {
  clockid_t clock{};
  timespec time{};
  clock_getcpuclockid(process, &clock);
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

inline double resident_kibibytes(pid_t process) {
  double mapped = 0;
  double resident = 0;
  std::ifstream{"/proc/" + std::to_string(process) + "/statm"} >> mapped >> resident;
  return resident * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1024;
}

inline double peak_kibibytes(pid_t process) {
  std::ifstream status{"/proc/" + std::to_string(process) + "/status"};
  for (std::string word; status >> word && word != "VmHWM:";) {
  }
  double peak = 0;
  status >> peak;
  return peak;
}

inline double main_thread_seconds(pid_t process) {
  double nanoseconds = 0;
  std::ifstream{"/proc/" + std::to_string(process) + "/schedstat"} >> nanoseconds;
  return nanoseconds / 1e9;
}

inline long open_descriptors(pid_t process) {
  return std::distance(
      std::filesystem::directory_iterator{"/proc/" + std::to_string(process) + "/fd"}, {});
}

/// The cores that this process was started with.
inline const std::vector<int>& allowed_cores() {
  static const std::vector<int> cores = [] {
    cpu_set_t allowed{};
    sched_getaffinity(0, sizeof allowed, &allowed);
    std::vector<int> found;
    for (int core = 0; core < CPU_SETSIZE; ++core) {
      if (CPU_ISSET(core, &allowed)) {
        found.push_back(core);
      }
    }
    return found;
  }();
  return cores;
}

/// Thread 0 is the caller. Processes that it starts inherit its cores.
inline void pin(pid_t thread, const std::vector<int>& cores) {
  cpu_set_t chosen{};
  for (const int core : cores) {
    CPU_SET(core, &chosen);
  }
  sched_setaffinity(thread, sizeof chosen, &chosen);
}

/// Gives a server's threads the first core that we may use, and the load the last.
inline void share_cores_with(pid_t server) {
  for (const auto& thread :
       std::filesystem::directory_iterator{"/proc/" + std::to_string(server) + "/task"}) {
    pin(std::stoi(thread.path().filename()), {allowed_cores().front()});
  }
  pin(0, {allowed_cores().back()});
}

} // namespace linefall::test
