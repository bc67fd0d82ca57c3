// One server under one load, and what that cost.
#pragma once

#include "load/crowd.hpp"
#include "support/process.hpp"

namespace linefall::test {

inline constexpr Millis warm_up_time = 10s;

inline Millis percentile_99(std::vector<Millis> delays) {
  std::ranges::sort(delays);
  return delays.empty() ? Millis::max() : delays[delays.size() * 99 / 100];
}

struct Cost {
  int clients = 0;
  double seconds = 0;
  double server_cores = 0;
  double load_cores = 0;
  double kibibytes = 0; ///< Resident, beyond what the server had with nobody there.
  Tally tally;

  double microseconds_per_client_second() const { return server_cores * 1e6 / clients; }
  double each_second(std::int64_t count) const {
    return static_cast<double>(count) / seconds / clients;
  }
};

/// Our server, with a fresh database. If there are `tapes`, one for each client is recorded.
Cost run_duels(int players, Millis time, std::vector<Tape>* tapes = nullptr);
Cost run_spectators(int spectators, Millis time);

enum class Baseline : std::uint8_t { colyseus, epoll };

/// Plays the tapes through a relay: their start to warm it up, and then all of them.
Cost run_relay(Baseline baseline, const std::vector<Tape>& tapes, Millis time);

/// Prints the server's memory and descriptors each minute, while clients come and go.
void run_soak(int players, Millis time);

// These print their findings.
void run_nodes(int players, Millis time);
void run_floods(int connections);
void run_large_room(int members);
void run_largest_replay(int unused);

/// The whole load comes from one address.
inline const Arguments open_doors{
    "--max-connections=100000", "--max-connections-per-address=100000", "--max-rooms=100000",
    "--max-rooms-per-address=100000", "--max-new-names-per-hour=100000"};

} // namespace linefall::test
