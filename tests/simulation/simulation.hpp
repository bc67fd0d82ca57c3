// Seeded evenings on the real lobby and the real client logic, with delay, jitter, stalls, cuts and
// crashes.
#pragma once

#include "engine/time.hpp"

#include <cstdint>
#include <map>
#include <string>

namespace linefall::test {

inline constexpr const char* simulated_room = "simulated";

struct SimulationReport {
  std::string failure; ///< Empty if every check held.

  /// How often each thing happened, "rounds" among them.
  std::map<std::string, std::int64_t> counts;

  /// Only the first failure is kept.
  void fail(Millis now, const std::string& why) {
    failure = failure.empty() ? "at " + std::to_string(now.count()) + " ms: " + why : failure;
  }
};

/// One room, also with drift, joins, leaves, renames, changes of team, a referee and cheats. The
/// same seed always plays the same way.
SimulationReport simulate_room(std::uint64_t seed);

/// One tournament from its entries to its places, also with no-shows, withdrawals and an organiser
/// who corrects results. The database's threads may answer in another order, so a seed may need a
/// few tries to play the same way again.
SimulationReport simulate_tournament(std::uint64_t seed);

} // namespace linefall::test
