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

/// Out of line, or the optimiser fuses it with the loop round it, and no longer vectorises it.
[[gnu::noinline]] void add_to(float* __restrict sums, const float* __restrict terms) {
  for (int unit = 0; unit < Network::units; ++unit) {
    sums[unit] += terms[unit];
  }
}

std::optional<Piece> mirrored(std::optional<Piece> piece) {
  constexpr std::array images{Piece::i, Piece::o, Piece::t, Piece::z, Piece::s, Piece::l, Piece::j};
  return piece ? std::optional{images[index_of(*piece)]} : std::nullopt;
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
  InputList list;
  ai::features::describe(example.position, example.outlook, list);
  std::array<float, units> sums{};
  for (const int input : list.inputs) {
    add_to(sums.data(), &weights_[input * units]);
  }
  std::array<float, units> active{};
  float error = -example.worth;
  for (int unit = 0; unit < units; ++unit) {
    active[unit] = std::min(std::max(sums[unit], 0.F), float{Network::unit_limit});
    error += active[unit] * active[unit] * weights_[output_at + unit];
  }
  std::array<float, units> slopes{};
  for (int unit = 0; unit < units; ++unit) {
    const float slope = 2 * error * active[unit] * weights_[output_at + unit];
    slopes[unit] = sums[unit] < Network::unit_limit ? slope : 0;
    gradient_[output_at + unit] += error * active[unit] * active[unit];
  }
  for (const int input : list.inputs) {
    add_to(&gradient_[input * units], slopes.data());
  }
  return error;
}

void Learner::step(float rate) {
  rate *= std::min(static_cast<float>(++steps_) / warm_up_steps, 1.F);
  // Decaying numbers would otherwise become subnormal, and slow.
  constexpr float tiny = 1e-12F;
  for (std::size_t index = 0; index < size; ++index) {
    const float slope = gradient_[index] + tiny;
    gradient_[index] = 0;
    momentum_[index] += (1 - momentum_decay) * (slope - momentum_[index]);
    variance_[index] += (1 - variance_decay) * (slope * slope - variance_[index]);
    const float change = momentum_[index] / (std::sqrt(variance_[index]) + least_deviation) +
                         weight_decay * weights_[index];
    weights_[index] =
        std::min(std::max(weights_[index] - rate * change, -largest_weight), largest_weight);
    average_[index] += (1 - average_decay) * (weights_[index] - average_[index]);
  }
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
