// What the system knows of a process and all that it has started.
#pragma once

#include "ai/search/effort.hpp"

#include <vector>

namespace linefall::bot::tbp {

struct ProcessTree {
  std::vector<int> processes;
  ai::Micros cpu_time{}; ///< Of all their threads.
  bool busy = false;     ///< A thread is running, or ready to.
};

/// Nothing on a system without Linux's /proc.
std::optional<ProcessTree> process_tree_of(int process);

} // namespace linefall::bot::tbp
