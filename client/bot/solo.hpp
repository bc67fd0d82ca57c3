// `linefall-bot solo`: an auto-player alone, with no real clock and no server.
#pragma once

#include "bot/contestant.hpp"
#include "bot/habits.hpp"

namespace linefall::bot {

struct SoloOptions {
  PlayerChoice player;
  Thinking thinking;
  Mode mode = Mode::versus;
  int pieces = 1000;

  /// Runs a simulated clock. Without it, time passes only while lines clear.
  std::optional<double> pieces_per_second;
  Seed seed{};
};

struct SoloResult {
  Stats stats;
  bool topped_out = false;
  std::optional<std::string> forfeit;
  Millis length{};
  ai::Micros cpu_time{};
  Habits habits;
};

/// `progress` is told the count of pieces now and then.
SoloResult play_solo(const SoloOptions& options, const std::function<void(int)>& progress = {});

} // namespace linefall::bot
