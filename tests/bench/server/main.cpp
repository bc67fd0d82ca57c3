// linefall-bench-server: the real server under a crowd that really plays, beside two relays that
// carry the same frames. docs/benchmarks.md has the method.
#include "bench/server/runs.hpp"
#include "load/crashes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

using namespace linefall;
using namespace linefall::test;

namespace {

constexpr Millis measured_time = 30s;
constexpr Millis acceptable_delay = 100ms;

Cost shown(std::string_view name, Cost cost) {
  static bool headed = false;
  if (!std::exchange(headed, true)) {
    fmt::print("{:<11}clients  cores  load's  µs/client/s  KiB/client  frames/s up  down  "
               "presses/s  pieces/s"
               "  results  p99 ms  corrections  drops\n",
               "");
  }
  const Tally& tally = cost.tally;
  fmt::print("{:<11}{:>7}  {:>5.3f}  {:>6.3f}  {:>11.1f}  {:>10.1f}  {:>11.1f}  {:>4.1f}  {:>9.1f} "
             " {:>8.2f}  {:>7}  {:>6}  {:>11}  {:>5}\n",
             name, cost.clients, cost.server_cores, cost.load_cores,
             cost.microseconds_per_client_second(), cost.kibibytes / cost.clients,
             cost.each_second(tally.frames_up), cost.each_second(tally.frames_down),
             cost.each_second(tally.presses), cost.each_second(tally.pieces), tally.results,
             tally.lock_delays.empty() ? ""
                                       : std::to_string(percentile_99(tally.lock_delays).count()),
             tally.corrections, tally.drops);
  (void)std::fflush(stdout);
  return cost;
}

void compare(int players) {
  std::vector<Tape> tapes;
  const Cost ours = shown("Linefall", run_duels(players, measured_time, &tapes));
  const Cost colyseus = shown("Colyseus", run_relay(Baseline::colyseus, tapes, measured_time));
  const Cost epoll = shown("epoll", run_relay(Baseline::epoll, tapes, measured_time));
  fmt::print("CPU is {:.2f} of Colyseus's and {:.2f} of epoll's. Memory is {:.2f} of Colyseus's.\n",
             ours.server_cores / colyseus.server_cores, ours.server_cores / epoll.server_cores,
             ours.kibibytes / colyseus.kibibytes);
}

void scale(int players) {
  const Cost few = shown("Linefall", run_duels(players / 10, measured_time));
  const Cost many = shown("Linefall", run_duels(players, measured_time));
  fmt::print("A player costs {:.2f} times as much among {} as among {}.\n",
             many.microseconds_per_client_second() / few.microseconds_per_client_second(),
             many.clients, few.clients);
}

void find_ceiling(int step) {
  for (int players = step;; players += step) {
    const Cost cost = shown("Linefall", run_duels(players, measured_time / 2));
    if (cost.tally.corrections + cost.tally.drops > 0 ||
        percentile_99(cost.tally.lock_delays) >= acceptable_delay) {
      fmt::print("{} players are too many, and the {} is the busier.\n", players,
                 cost.server_cores > cost.load_cores ? "server" : "load");
      return;
    }
  }
}

void crash(int kills) {
  const CrashReport report = crash_repeatedly(kills, 200);
  fmt::print("{} kills; {} results told, {} stored; {} faults {}\n", kills, report.told,
             report.stored, report.faults.size(), fmt::join(report.faults, "; "));
}

struct Benchmark {
  std::string_view name;
  void (*run)(int);
  int usual;
  bool by_default;
};

constexpr std::array benchmarks{
    Benchmark{"compare", compare, 2000, true},
    Benchmark{"scale", scale, 4000, true},
    Benchmark{"spectators",
              [](int count) { shown("Spectators", run_spectators(count, measured_time)); }, 2000,
              true},
    Benchmark{"nodes", [](int players) { run_nodes(players, 2 * measured_time); }, 2000, true},
    Benchmark{"floods", run_floods, 200, true},
    Benchmark{"room", run_large_room, 2400, true},
    Benchmark{"replay", run_largest_replay, 0, true},
    Benchmark{"duels", [](int players) { shown("Linefall", run_duels(players, measured_time)); },
              2000, false},
    Benchmark{"ceiling", find_ceiling, 2000, false},
    Benchmark{"soak", [](int minutes) { run_soak(400, minutes * 1min); }, 20, false},
    Benchmark{"crash", crash, 100, false}};

} // namespace

int main(int argc, char** argv) try {
  bool known = false;
  for (const Benchmark& benchmark : benchmarks) {
    if (argc > 1 ? benchmark.name == argv[1] : benchmark.by_default) {
      known = true;
      benchmark.run(argc > 2 ? std::stoi(argv[2]) : benchmark.usual);
    }
  }
  if (!known) {
    fmt::print(
        stderr,
        "usage: linefall-bench-server "
        "[compare|scale|spectators|nodes|floods|room|replay|duels|ceiling|soak|crash [NUMBER]]\n");
  }
  return known ? 0 : 2;
} catch (const std::exception& error) {
  fmt::print(stderr, "linefall-bench-server: {}\n", error.what());
  return 1;
}
