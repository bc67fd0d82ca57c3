#include "tuner/training.hpp"

#include <cmath>
#include <utility>

namespace linefall::tuner {
namespace {

constexpr int reports = 20;
constexpr int longest_game = 160;
constexpr int games_to_one_without_hold = 24;
constexpr std::size_t remembered_examples = 400'000;
constexpr int studies_an_example = 6;
constexpr int batch = 512;
constexpr int steps_a_refresh = 32;

/// How far a target trusts what followed, rather than the network's own next guess (lambda).
constexpr float trust = 0.75F;

constexpr float in_rows(ai::Worth worth) {
  return static_cast<float>(worth) / ai::one_row;
}

/// Empty, or one time in three a stack round a well.
Grid opening_grid(ai::Dice& dice) {
  Grid grid;
  if (dice.below(3) > 0) {
    return grid;
  }
  const int width = std::min(2 + dice.below(4), 4);
  const int left = dice.below(2) == 0 ? 3 : dice.below(field_width - width + 1);
  const int depth = 2 + dice.below(13);
  int cells = 0;
  const auto fill = [&](int x, int height) {
    for (int y = 0; y < height; ++y) {
      cells += blocked(grid, {x, y}) ? 0 : 1;
      grid.rows[y] |= 1U << x;
    }
  };
  const int open_side = dice.below(2) == 0 ? left : left + width - 1;
  for (int x = 0; x < field_width; ++x) {
    const bool in_well = x >= left && x < left + width;
    fill(x, in_well ? (x == open_side ? 0 : 1) : depth + dice.below(2));
  }
  // No game has an odd number of cells.
  return cells % 2 == 0 ? grid : opening_grid(dice);
}

struct Totals {
  std::array<double, 3> pieces{}; // By threat.
  std::array<double, 3> attack{};
  std::array<double, 3> top_outs{};
  double squared_error = 0;
  double studies = 0;
};

class Training {
public:
  Training(Learner& learner, ai::Network& network, const Course& course)
      : learner_{learner}, network_{network}, course_{course}, dice_{course.seed} {}

  void run(const std::function<void(const Progress&)>& report) {
    learner_.write_to(network_);
    for (int part = 1; part <= reports; ++part) {
      while (pieces_ < course_.pieces * part / reports) {
        play_game();
        learn();
      }
      learner_.write_to(network_);
      const Totals totals = std::exchange(totals_, {});
      report({.pieces = pieces_,
              .solo_reward = totals.attack[0] / std::max(totals.pieces[0], 1.0),
              .duel_attack = totals.attack[1] / std::max(totals.pieces[1], 1.0),
              .duel_pieces_a_top_out = totals.pieces[1] / std::max(totals.top_outs[1], 1.0),
              .error = std::sqrt(totals.squared_error / std::max(totals.studies, 1.0))});
    }
  }

private:
  Step take_turn(Fighter& fighter) {
    Brain brain{.network = &network_, .stakes = course_.stakes, .goal = course_.goal};
    if (!fighter.has_plan()) {
      const int sight = course_.sight - dice_.below(course_.sight / 2 + 1);
      brain.effort = {.budget = {.nodes = sight * course_.nodes_a_piece},
                      .whim = dice_.below(8) == 0 ? 2 * ai::one_row : 0,
                      .seed = dice_.roll()};
      fighter.plan(brain, sight, std::nullopt);
    }
    return fighter.lock(brain);
  }

  void play_game() {
    using enum ai::Threat;
    constexpr std::array threats{none, usual, usual, usual, usual, heavy};
    const ai::Threat threat =
        course_.goal == ai::Goal::attack ? threats[dice_.below(threats.size())] : none;
    const auto fighter = [&] {
      const Grid grid = course_.wells ? opening_grid(dice_) : Grid{};
      return Fighter{rules_for(course_.mode), grid, threat, dice_.roll()};
    };
    std::array fighters{fighter(), fighter()};
    const int percent = course_.garbage_percent * (threat == heavy ? 3 : 2) / 2;
    if (dice_.below(games_to_one_without_hold) == 0) {
      std::ranges::for_each(fighters, &Fighter::give_up_hold);
    }
    std::array<std::vector<Step>, 2> steps;
    for (bool over = false; !over;) {
      std::array<int, 2> sent{};
      for (std::size_t side = 0; side < fighters.size(); ++side) {
        const Step& step = steps[side].emplace_back(take_turn(fighters[side]));
        sent[side] = step.effect.sent * percent / 100;
        over = over || step.effect.topped_out || steps[side].size() == longest_game;
      }
      if (threat != none) {
        exchange(fighters, sent, dice_);
      }
    }
    remember(steps[0], index_of(threat));
    remember(steps[1], index_of(threat));
  }

  /// Rewards count from their mean, so that worths stay near zero and a top-out has a fixed price.
  void remember(std::span<const Step> steps, std::size_t threat) {
    const auto guess = [&](const Step& step) {
      return in_rows(appraise_(network_, step.position, step.outlook));
    };
    const float patience = static_cast<float>(course_.stakes.patience) / 1024;
    const bool lost = steps.back().effect.topped_out;
    float& mean = mean_rewards_[threat];
    float later = lost ? in_rows(course_.stakes.top_out) : guess(steps.back());
    for (std::size_t index = steps.size() - 1; index > 0; --index) {
      const Step& step = steps[index - 1];
      const float worth = in_rows(steps[index].reward) - mean + patience * later;
      later = trust * worth + (1 - trust) * guess(step);
      add_example({step.position, step.outlook, worth});
      rewards_seen_[threat] = std::min(rewards_seen_[threat] + 1, 100'000.F);
      mean += (in_rows(step.reward) - mean) / rewards_seen_[threat];
      totals_.attack[threat] +=
          threat == 0 ? in_rows(step.reward) : static_cast<float>(step.effect.attack);
    }
    pieces_ += std::ssize(steps);
    totals_.pieces[threat] += static_cast<double>(steps.size());
    totals_.top_outs[threat] += lost ? 1 : 0;
  }

  void add_example(Example example) {
    // Garbage that enters ends a plan, yet a search meets solid rows at every depth.
    if (example.position.solid_rows > 0 && dice_.below(2) == 0) {
      example.outlook.next = example.outlook.after_next = std::nullopt;
      example.outlook.known = 0;
    }
    if (examples_.size() < remembered_examples) {
      examples_.push_back(example);
    } else {
      examples_[dice_.below(remembered_examples)] = example;
    }
    studies_due_ += studies_an_example;
  }

  void learn() {
    // The rate falls in a straight line, with no function whose last bit differs between systems.
    const float left =
        1 - std::min(static_cast<float>(pieces_) / static_cast<float>(course_.pieces), 1.F);
    const float rate = course_.last_rate + (course_.first_rate - course_.last_rate) * left;
    for (; studies_due_ >= batch; studies_due_ -= batch) {
      for (int count = 0; count < batch; ++count) {
        const Example& example = examples_[dice_.below(static_cast<int>(examples_.size()))];
        const float error = learner_.study(count % 2 == 0 ? example : mirrored(example));
        totals_.squared_error += error * error;
      }
      totals_.studies += batch;
      learner_.step(rate);
      if (++steps_ % steps_a_refresh == 0) {
        learner_.write_to(network_);
      }
    }
  }

  Learner& learner_;
  ai::Network& network_;
  const Course& course_;
  ai::Dice dice_;
  ai::Appraiser appraise_ = ai::appraiser_for(ai::best_instructions());
  std::vector<Example> examples_;
  std::array<float, 3> mean_rewards_{};
  std::array<float, 3> rewards_seen_{};
  std::int64_t pieces_ = 0;
  int studies_due_ = 0;
  int steps_ = 0;
  Totals totals_;
};

} // namespace

void train(Learner& learner, ai::Network& network, const Course& course,
           const std::function<void(const Progress&)>& report) {
  Training{learner, network, course}.run(report);
}

} // namespace linefall::tuner
