// How hard an adviser thinks about each of its questions.
#pragma once

#include "ai/dice.hpp"
#include "ai/players.hpp"
#include "ai/situation.hpp"

namespace linefall::ai {

/// A style's effort, with a new seed for each question.
class Efforts {
public:
  explicit Efforts(const Style& style) : effort_{effort_of(style)}, dice_{effort_.seed} {}

  Effort next(const Situation& situation) {
    Effort effort = effort_;
    effort.budget = effort.budget.share(situation.budget_percent);
    effort.seed = dice_.roll();
    return effort;
  }

private:
  Effort effort_;
  Dice dice_;
};

/// With n questions waiting for a thinker, each gets 1 / n^2 of the thought: all of them together
/// then take less time than one would.
inline void share_among(std::int64_t waiting, Effort& effort) {
  effort.budget.nodes /= std::max<std::int64_t>(waiting * waiting, 1);
}

} // namespace linefall::ai
