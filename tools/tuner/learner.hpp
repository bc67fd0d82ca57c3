// The network in floating point, fitted to examples by gradient descent (Adam).
#pragma once

#include "ai/dice.hpp"
#include "ai/value/network.hpp"

#include <vector>

namespace linefall::tuner {

struct Example {
  ai::Position position;
  ai::Outlook outlook;
  float worth = 0; ///< In rows.
};

/// The same example seen in a mirror, where it is worth as much but for the I's kicks.
Example mirrored(Example example);

class Learner {
public:
  /// Starts from small random weights.
  explicit Learner(ai::Dice dice);
  explicit Learner(const ai::Network& start);

  /// Every set gives the same weights.
  void use(ai::Instructions instructions) { instructions_ = instructions; }

  /// Notes the example's gradient for the next step, and returns its error in rows.
  float study(const Example& example);

  void step(float rate);

  /// A running average of the latest steps, which is steadier than the last one.
  void write_to(ai::Network& network) const;

private:
  static constexpr int units = ai::Network::units;

  /// The inputs' weights, and then the output's.
  static constexpr std::size_t size = (ai::features::count + 1) * units;
  static constexpr std::size_t output_at = size - units;

  std::vector<float> weights_ = std::vector<float>(size);
  std::vector<float> average_ = weights_;
  std::vector<float> gradient_ = weights_;
  std::vector<float> momentum_ = weights_;
  std::vector<float> variance_ = weights_;
  int steps_ = 0;
  ai::Instructions instructions_ = ai::best_instructions();
};

} // namespace linefall::tuner
