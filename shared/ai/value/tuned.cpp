// The weights that ai.cmake puts inside the program.
#include "ai/value/network.hpp"

#include <cstdio>
#include <cstring>
#include <memory>

namespace linefall::ai {

std::string_view embedded(std::string_view name);

namespace {

std::unique_ptr<const Network> tuned_for(std::string_view goal) {
  const std::string_view bytes = embedded(goal);
  if (bytes.size() != sizeof(Network)) {
    (void)std::fputs("the network's inputs have changed: run linefall-tune\n", stderr);
    std::abort();
  }
  auto network = std::make_unique<Network>();
  std::memcpy(network.get(), bytes.data(), bytes.size());
  return network;
}

} // namespace

const Network& attack_network() {
  static const auto network = tuned_for("attack");
  return *network;
}

const Network& score_network() {
  static const auto network = tuned_for("score");
  return *network;
}

} // namespace linefall::ai
