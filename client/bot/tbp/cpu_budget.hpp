// An external bot's CPU time: when it has thought enough about a move, and what it has used in all.
#pragma once

#include "bot/tbp/process_tree.hpp"

namespace linefall::bot::tbp {

/// Everything that the bot's processes use between two moves counts, whenever they use it.
class CpuBudget {
public:
  explicit CpuBudget(ai::Micros a_move) : a_move_{a_move} {}

  /// Starting up is free.
  void open(const ProcessTree& tree) { mark_ = tree.cpu_time; }

  /// True once the move's time is used, or the bot has stopped thinking by itself.
  bool is_over(const ProcessTree& tree) {
    quiet_looks_ = tree.busy ? 0 : quiet_looks_ + 1;
    return quiet_looks_ >= looks_to_be_sure || tree.cpu_time - mark_ + debt_ >= a_move_;
  }

  /// What a move overspends comes off the next, which still gets half of its time.
  void close_move(const ProcessTree& tree) {
    const ai::Micros spent = std::max(tree.cpu_time - mark_, ai::Micros{});
    debt_ = std::clamp(debt_ + spent - a_move_, ai::Micros{}, a_move_ / 2);
    used_ += spent;
    mark_ = tree.cpu_time;
    quiet_looks_ = 0;
  }

  ai::Micros used() const { return used_; }

private:
  /// One thread may have gone to sleep just before it woke another.
  static constexpr int looks_to_be_sure = 2;

  ai::Micros a_move_;
  ai::Micros mark_{};
  ai::Micros debt_{};
  ai::Micros used_{};
  int quiet_looks_ = 0;
};

} // namespace linefall::bot::tbp
