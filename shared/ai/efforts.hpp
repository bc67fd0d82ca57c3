// How hard an adviser thinks about each of its questions.
#pragma once

#include "ai/dice.hpp"
#include "ai/players.hpp"
#include "ai/situation.hpp"

namespace linefall::ai {

/// An auto-player's effort, with a new seed for each question.
class Efforts {
public:
  explicit Efforts(const AutoPlayer& auto_player)
      : effort_{effort_of(auto_player)}, dice_{effort_.seed} {}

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
/// then take less time than one would. A question about a played move is in no hurry, and keeps
/// all.
inline void share_among(std::int64_t waiting, const Situation& situation, Effort& effort) {
  effort.budget.nodes /= situation.played ? 1 : std::max<std::int64_t>(waiting * waiting, 1);
}

} // namespace linefall::ai
