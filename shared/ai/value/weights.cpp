#include "ai/value/weights.hpp"

#include <cstdio>
#include <cstring>
#include <memory>

namespace linefall::ai {

/// The files that ai.cmake puts inside the program.
std::string_view embedded(std::string_view name);

namespace {

std::unique_ptr<const Network> load(Weights weights) {
  const std::string_view bytes = embedded(weights_names[index_of(weights)]);
  if (bytes.size() != sizeof(Network)) {
    (void)std::fputs("the network's inputs have changed: run ./run tune\n", stderr);
    std::abort();
  }
  auto network = std::make_unique<Network>();
  std::memcpy(network.get(), bytes.data(), bytes.size());
  return network;
}

/// Each is loaded when it is first needed, which in a browser spares a download.
template <std::size_t Index> const Network& loaded() {
  static const auto network = load(static_cast<Weights>(Index));
  return *network;
}

/// A wide well yields a dozen singles in a row. It is worth building if they beat five quads.
bool rewards_long_combos(const Rules& rules) {
  constexpr int length = 12;
  int rows = 0;
  for (int combo = 1; combo <= length; ++combo) {
    rows += attack_for({.lines = 1, .combo = combo}, rules);
  }
  return rows > 5 * attack_for({.lines = 4, .combo = 1}, rules);
}

Weights strongest_for(const Rules& rules) {
  if (rewards_long_combos(rules)) {
    return Weights::versus;
  }
  const int spin_double = attack_for({.lines = 2, .spin = Spin::full}, rules);
  if (rules.spins == Spins::none || 2 * spin_double <= attack_for({.lines = 4}, rules)) {
    return Weights::quads;
  }
  return rules.spins == Spins::all ? Weights::league : Weights::balanced;
}

} // namespace

Weights weights_for(const Rules& rules, Style style) {
  using enum Weights;
  // In the order of Style. Under the versus table, the strongest play is all combos.
  const std::array by_style{strongest_for(rules), balanced, spins, quads, downstack, versus};
  return by_style[index_of(style)];
}

const Network& network_of(Weights weights) {
  static constexpr auto loaders = []<std::size_t... Index>(std::index_sequence<Index...>) {
    return std::array{&loaded<Index>...};
  }
  (std::make_index_sequence<weights_names.size()>{});
  return loaders[index_of(weights)]();
}

} // namespace linefall::ai
