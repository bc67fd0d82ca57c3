// linefall-simulate FIRST_SEED [ROUNDS]: runs the network simulation from a seed until that many
// rounds are played. With no count it replays the one seed. A seed that ends in 00 is a tournament.
#include "simulation/simulation.hpp"

#include <fmt/core.h>

#include <algorithm>

int main(int argc, char** argv) {
  constexpr std::uint64_t seeds_for_a_tournament = 100;
  const auto is_count = [](std::string_view text) {
    return !text.empty() && text.size() < 19 &&
           text.find_first_not_of("0123456789") == std::string_view::npos;
  };
  if (argc < 2 || argc > 3 || !std::all_of(argv + 1, argv + argc, is_count)) {
    fmt::print(stderr, "usage: linefall-simulate FIRST_SEED [ROUNDS]\n");
    return 2;
  }
  const std::int64_t rounds = argc == 3 ? std::stoll(argv[2]) : 1;
  std::map<std::string, std::int64_t> counts;
  for (std::uint64_t seed = std::stoull(argv[1]); counts["rounds"] < rounds; ++seed) {
    const auto report = seed % seeds_for_a_tournament == 0
                            ? linefall::test::simulate_tournament(seed)
                            : linefall::test::simulate_room(seed);
    if (!report.failure.empty()) {
      fmt::print("seed {} failed {}\n", seed, report.failure);
      std::fflush(stdout);
      ++counts["failed seeds"];
    }
    ++counts["seeds"];
    for (const auto& count : report.counts) {
      counts[count.first] += count.second;
    }
  }
  const bool failed = counts["failed seeds"] > 0;
  for (const auto& count : counts) {
    fmt::print("{:>12} {}\n", count.second, count.first);
  }
  return failed ? 1 : 0;
}
