// A seeded evening in one room: the real lobby and the real client logic, with delay, jitter,
// stalls, cuts, drift, joins, leaves, crashes, renames, changes of team, a referee and cheats. The
// same seed always plays the same way.
#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace linefall::test {

inline constexpr const char* simulated_room = "simulated";

struct SimulationReport {
  std::string failure; ///< Empty if every check held.

  /// How often each thing happened, "rounds" among them.
  std::map<std::string, std::int64_t> counts;
};

SimulationReport simulate_room(std::uint64_t seed);

} // namespace linefall::test
