// Kills a busy server again and again, and checks what its database has kept.
#pragma once

#include <string>
#include <vector>

namespace linefall::test {

struct CrashReport {
  std::size_t told = 0;   ///< Results that a player was told are saved.
  std::size_t stored = 0; ///< Some are stored, and the server dies before it can say so.
  std::vector<std::string> faults;
};

/// Each kill is a SIGKILL, at a moment when rated results are pouring in.
CrashReport crash_repeatedly(int kills, int players);

} // namespace linefall::test
