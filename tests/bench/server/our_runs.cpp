#include "bench/server/gauges.hpp"
#include "bench/server/runs.hpp"
#include "support/process.hpp"

#include <fmt/core.h>

namespace linefall::test {
namespace {

/// `gather` brings the crowd in, and `begin` is called when the measuring starts.
Cost measure(Millis time, const std::function<void(Crowd&)>& gather,
             const std::function<void(Crowd&)>& begin) {
  ServerProcess server{open_doors};
  const pid_t pid = server.process().pid();
  share_cores_with(pid);
  const double empty = resident_kibibytes(pid);
  Crowd crowd{server.port()};
  gather(crowd);
  crowd.run(warm_up_time);
  begin(crowd);
  crowd.tally = {.corrections = crowd.tally.corrections, .drops = crowd.tally.drops};
  const std::array before{cpu_seconds(pid), cpu_seconds(getpid())};
  crowd.run(time);
  const double seconds = std::chrono::duration<double>{time}.count();
  return {.clients = static_cast<int>(crowd.visitors().size()),
          .seconds = seconds,
          .server_cores = (cpu_seconds(pid) - before[0]) / seconds,
          .load_cores = (cpu_seconds(getpid()) - before[1]) / seconds,
          .kibibytes = resident_kibibytes(pid) - empty,
          .tally = crowd.tally};
}

} // namespace

Cost run_duels(int players, Millis time, std::vector<Tape>* tapes) {
  return measure(
      time, [&](Crowd& crowd) { crowd.add_duels(players); },
      [&](Crowd& crowd) {
        for (int index = 0; tapes != nullptr && index < players; ++index) {
          tapes->resize(players);
          crowd.visitors()[index]->tape = &(*tapes)[index];
        }
      });
}

Cost run_spectators(int spectators, Millis time) {
  const auto gather = [&](Crowd& crowd) {
    const Visitor& star = crowd.add({.room = "final", .stamina = 24h});
    crowd.add({.room = "final", .stamina = 24h});
    for (int index = 0; index < spectators; ++index) {
      Visitor& spectator = crowd.add({.room = "final", .spectates = true});
      if (index % 20 == 0) {
        spectator.watched = &star;
        crowd.run(20ms);
      }
    }
  };
  return measure(time, gather, [](Crowd&) {});
}

void run_soak(int players, Millis time) {
  ServerProcess server{open_doors};
  const pid_t pid = server.process().pid();
  Crowd crowd{server.port()};
  crowd.add_duels(players, 1min);
  fmt::print("minute  resident KiB  descriptors  arrivals  results  corrections\n");
  for (int beat = 1; beat <= time / 250ms; ++beat) {
    // Duels, quick matches under new names, and spectators. Half of them leave without a word.
    const Part part{.room = fmt::format("soak {}", beat - (beat % 4 == 1 ? 1 : 0)),
                    .spectates = beat % 4 == 1,
                    .claims = beat % 4 == 2,
                    .stamina = 1min};
    for (const bool polite : {true, false}) {
      crowd.remove_oldest(polite);
      crowd.add(part);
    }
    crowd.run(250ms);
    if (beat % (1min / 250ms) == 0) {
      fmt::print("{:>6}  {:>12.0f}  {:>11}  {:>8}  {:>7}  {:>11}\n", beat * 250ms / 1min,
                 resident_kibibytes(pid), open_descriptors(pid), players + 2 * beat,
                 crowd.tally.results, crowd.tally.corrections);
      (void)std::fflush(stdout);
    }
  }
}

} // namespace linefall::test
