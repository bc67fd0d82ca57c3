// What a position is worth in attack or in points, by a small neural network that the tuner has
// trained. It runs on integers, so that every processor chooses the same moves.
#pragma once

#include "ai/value/features.hpp"
#include "ai/value/worth.hpp"

namespace linefall::ai {

/// Each input that is on adds its weights to the hidden units. These are clipped, squared, weighed
/// and summed. A file of weights is this struct's bytes, little-endian.
struct Network {
  static constexpr int units = 64;
  static constexpr int input_scale = 1024;
  static constexpr int output_scale = 512;
  static constexpr int unit_limit = 2;
  static constexpr int weight_limit = 4;

  struct alignas(64) Weights : std::array<std::int16_t, units> {};

  std::array<Weights, features::count> inputs;
  Weights output;
};

using Appraiser = Worth (*)(const Network&, const Position&, const Outlook&);
Appraiser appraiser_for(Instructions instructions);

} // namespace linefall::ai
