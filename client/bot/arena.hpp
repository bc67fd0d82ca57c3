// `linefall-bot arena`: duels at equal speed on a simulated clock, which stands still for thinking.
#pragma once

#include "bot/contestant.hpp"
#include "bot/habits.hpp"

namespace linefall::bot {

/// For the first player and the second.
template <typename T> using Both = std::array<T, 2>;

struct ArenaOptions {
  Both<PlayerChoice> players;
  Thinking thinking;
  Mode mode = Mode::versus;
  int games = 100;
  double pieces_per_second = common_pace;
  bool own_paces = false; ///< Each of our levels plays at its usual pace instead.
  Seed seed{};
};

struct Duel {
  int number = 0; ///< From 1.
  std::optional<std::size_t> winner;
  Both<std::optional<std::string>> forfeits;
  Both<Stats> stats;
  Millis length{};
};

struct Standings {
  Both<int> wins{};
  int draws = 0;
  Both<int> forfeits{};
  Both<std::int64_t> pieces{};
  Both<std::int64_t> attack{};
  Both<ai::Micros> cpu_time{};
  Both<Habits> habits{};

  int games() const { return wins[0] + wins[1] + draws; }
};

/// Every game has a seed of its own, and the players change seats after each. An interrupt drops
/// the game in progress.
Standings play_arena(const ArenaOptions& options,
                     const std::function<void(const Duel&, const Standings&)>& on_game = {});

} // namespace linefall::bot
