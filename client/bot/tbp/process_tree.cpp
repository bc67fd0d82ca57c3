#include "bot/tbp/process_tree.hpp"

#include <ctime>
#include <filesystem>
#include <fstream>

namespace linefall::bot::tbp {

#ifdef __linux__

namespace {

ai::Micros cpu_time_of(int process) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) {
    return {};
  }
  return std::chrono::seconds{time.tv_sec} + ai::Micros{time.tv_nsec / 1000};
}

/// The state follows the name, which is in brackets and may hold anything.
bool is_busy(const std::filesystem::path& thread) {
  std::string stat;
  std::getline(std::ifstream{thread / "stat"}, stat, '\0');
  const std::size_t name_end = stat.rfind(") ");
  return name_end != std::string::npos && (stat[name_end + 2] == 'R' || stat[name_end + 2] == 'D');
}

} // namespace

std::optional<ProcessTree> process_tree_of(int process) {
  if (std::error_code error; !std::filesystem::exists("/proc/self/task", error)) {
    return std::nullopt;
  }
  ProcessTree tree{.processes = {process}};
  for (std::size_t index = 0; index < tree.processes.size(); ++index) {
    const int member = tree.processes[index];
    tree.cpu_time += cpu_time_of(member);
    // Threads come and go while they are listed.
    std::error_code error;
    for (std::filesystem::directory_iterator thread{"/proc/" + std::to_string(member) + "/task",
                                                    error};
         !error && thread != end(thread); thread.increment(error)) {
      tree.busy = tree.busy || is_busy(thread->path());
      std::ifstream children{thread->path() / "children"};
      for (int child = 0; children >> child;) {
        tree.processes.push_back(child);
      }
    }
  }
  return tree;
}

#else

std::optional<ProcessTree> process_tree_of(int /*process*/) {
  return std::nullopt;
}

#endif

} // namespace linefall::bot::tbp
