// Counts a search's budget down, in nodes.
#pragma once

#include "ai/search/effort.hpp"

namespace linefall::ai {

/// Under a time limit, the nodes left follow the speed so far.
class Meter {
public:
  explicit Meter(const Budget& budget)
      : budget_{budget}, limit_{budget.nodes}, started_at_{budget.time ? budget.time->clock()
                                                                       : Micros{}} {}

  std::int64_t spent() const { return spent_; }
  std::int64_t left() const { return limit_ - spent_; }

  void spend(int nodes) {
    spent_ += nodes;
    if (budget_.time && spent_ >= next_reading_) {
      next_reading_ = spent_ + nodes_between_readings;
      const Micros used = std::max(budget_.time->clock() - started_at_, Micros{1});
      limit_ = std::min(budget_.nodes, spent_ * budget_.time->allowed * percent_used / 100 / used);
    }
  }

private:
  static constexpr int nodes_between_readings = 1000;

  /// The rest is for what follows the last node.
  static constexpr int percent_used = 96;

  Budget budget_;
  std::int64_t limit_;
  Micros started_at_;
  std::int64_t spent_ = 0;
  std::int64_t next_reading_ = nodes_between_readings; // The first nodes are slow, and mislead.
};

} // namespace linefall::ai
