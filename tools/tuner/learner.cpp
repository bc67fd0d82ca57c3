#include "tuner/learner.hpp"

#include <cmath>

namespace linefall::tuner {
namespace {

using ai::Network;

constexpr float momentum_decay = 0.9F;
constexpr float variance_decay = 0.999F;
constexpr float average_decay = 0.99F;
constexpr float weight_decay = 0.01F;

/// Keeps the steps of inputs that are seldom on from being all noise.
constexpr float least_deviation = 2;

/// Until then the variances are too low, and the rate is held back.
constexpr float warm_up_steps = 2000;

constexpr float largest_weight = Network::weight_limit - 0.01F;

struct InputList {
  FixedVector<int, 96> inputs;

  void add(int input) { inputs.push_back(input); }
};

/// One number for each hidden unit. Compilers keep these in registers only as a vector.
using Units = float __attribute__((vector_size(sizeof(float) * Network::units), aligned(4)));

LINEFALL_KERNEL Units& units_at(float* numbers, int input) {
  return reinterpret_cast<Units*>(numbers)[input];
}

/// The output's weights follow those of the inputs.
constexpr int output = ai::features::count;

LINEFALL_KERNEL float add_gradient(const Example& example, float* weights, float* gradient) {
  InputList list;
  ai::features::describe(example.position, example.outlook, list);
  Units sums{};
  for (const int input : list.inputs) {
    sums += units_at(weights, input);
  }
  Units active{};
  Units slopes{};
  for (int unit = 0; unit < Network::units; ++unit) {
    active[unit] = std::min(std::max(float{sums[unit]}, 0.F), float{Network::unit_limit});
    slopes[unit] = sums[unit] < Network::unit_limit ? 2 * active[unit] : 0;
  }
  const Units terms = active * active * units_at(weights, output);
  float error = -example.worth;
  for (int unit = 0; unit < Network::units; ++unit) {
    error += terms[unit];
  }
  slopes *= error * units_at(weights, output);
  units_at(gradient, output) += error * active * active;
  for (const int input : list.inputs) {
    units_at(gradient, input) += slopes;
  }
  return error;
}

LINEFALL_KERNEL void descend(float rate, float* __restrict weights, float* __restrict average,
                             float* __restrict gradient, float* __restrict momentum,
                             float* __restrict variance) {
  // Decaying numbers would otherwise become subnormal, and slow.
  constexpr float tiny = 1e-12F;
  for (int index = 0; index < (output + 1) * Network::units; ++index) {
    const float slope = gradient[index] + tiny;
    gradient[index] = 0;
    momentum[index] += (1 - momentum_decay) * (slope - momentum[index]);
    variance[index] += (1 - variance_decay) * (slope * slope - variance[index]);
    const float change = momentum[index] / (std::sqrt(variance[index]) + least_deviation) +
                         weight_decay * weights[index];
    weights[index] =
        std::min(std::max(weights[index] - rate * change, -largest_weight), largest_weight);
    average[index] += (1 - average_decay) * (weights[index] - average[index]);
  }
}

std::optional<Piece> mirrored(std::optional<Piece> piece) {
  return piece ? std::optional{linefall::mirrored(*piece)} : std::nullopt;
}

constexpr auto mirrored_rows = [] {
  std::array<Row, full_row + 1> rows{};
  for (unsigned row = 0; row <= full_row; ++row) {
    for (int x = 0; x < field_width; ++x) {
      rows[row] |= ((row >> x) & 1U) << (field_width - 1 - x);
    }
  }
  return rows;
}();

} // namespace

Example mirrored(Example example) {
  ai::Position& position = example.position;
  std::ranges::reverse(position.columns);
  for (int y = 0; y < position.height; ++y) {
    position.grid.rows[y] = mirrored_rows[position.grid.rows[y]];
  }
  position.reserve = mirrored(position.reserve);
  example.outlook.next = mirrored(example.outlook.next);
  example.outlook.after_next = mirrored(example.outlook.after_next);
  return example;
}

Learner::Learner(ai::Dice dice) {
  for (std::size_t index = 0; index < size; ++index) {
    const float uniform = static_cast<float>(dice.below(2001) - 1000) / 1000;
    // The inputs lean to the positive, so that every unit starts alive.
    weights_[index] = index < output_at ? 0.01F + 0.02F * uniform : (index % 2 == 0 ? 0.5F : -0.5F);
  }
  average_ = weights_;
}

Learner::Learner(const Network& start) {
  for (std::size_t index = 0; index < size; ++index) {
    weights_[index] =
        index < output_at
            ? static_cast<float>(start.inputs[index / units][index % units]) / Network::input_scale
            : static_cast<float>(start.output[index % units]) / Network::output_scale;
  }
  average_ = weights_;
}

float Learner::study(const Example& example) {
  return ai::Compiled<add_gradient>::with(instructions_)(example, weights_.data(),
                                                         gradient_.data());
}

void Learner::step(float rate) {
  rate *= std::min(static_cast<float>(++steps_) / warm_up_steps, 1.F);
  ai::Compiled<descend>::with(instructions_)(rate, weights_.data(), average_.data(),
                                             gradient_.data(), momentum_.data(), variance_.data());
}

void Learner::write_to(Network& network) const {
  const auto write = [&](Network::Weights& weights, std::size_t at, float scale) {
    for (int unit = 0; unit < units; ++unit) {
      weights[unit] = static_cast<std::int16_t>(std::rint(average_[at + unit] * scale));
    }
  };
  for (std::size_t input = 0; input < network.inputs.size(); ++input) {
    write(network.inputs[input], input * units, Network::input_scale);
  }
  write(network.output, output_at, Network::output_scale);
}

} // namespace linefall::tuner
