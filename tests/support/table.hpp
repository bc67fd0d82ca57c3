// A game set up from text, with its events written down.
#pragma once

#include "engine/game.hpp"

#include <random>
#include <string>
#include <vector>

namespace linefall::test {

using Rows = std::vector<std::string>;

/// Top row first.
Stack stack_of(const Rows& rows);
Rows rows_of(const Stack& stack);

int count_cells(const Stack& stack);

struct Position {
  Rules rules = rules_for(Mode::marathon);
  Rows board;
  std::string queue = "T"; ///< It repeats for ever.
  std::optional<Placement> start;
  Handling handling;
  Stats stats;
};

class Table {
public:
  explicit Table(const Position& position);

  const Game& game() const { return game_; }
  const GameState& state() const { return game_.state(); }
  const Stats& stats() const { return state().stats; }
  Placement piece() const { return state().falling.value().placement; }
  Rows board() const { return rows_of(state().stack); }

  Table& at(Millis time);
  Table& apply(const Input& input);

  /// Action names, with spaces between. "<" and ">" are taps to the left and right.
  Table& press(const std::string& actions);

  const std::vector<Event>& events() const { return events_; }

  template <typename What> std::vector<What> all() const {
    std::vector<What> found;
    for (const Event& event : events_) {
      if (const auto* what = std::get_if<What>(&event.what)) {
        found.push_back(*what);
      }
    }
    return found;
  }

  template <typename What> std::vector<int> times_of() const {
    std::vector<int> times;
    for (const Event& event : events_) {
      if (std::holds_alternative<What>(event.what)) {
        times.push_back(static_cast<int>(event.at.count()));
      }
    }
    return times;
  }

private:
  void refill();

  Game game_;
  std::string queue_;
  std::size_t dealt_ = 0;
  std::vector<Event> events_;
};

/// Seeded choices that are the same on every platform, which the library's distributions are not.
class Dice {
public:
  explicit Dice(std::uint64_t seed) : engine_{seed} {}

  std::uint64_t word() { return engine_(); }
  int between(int least, int most) { return least + static_cast<int>(word() % (most - least + 1)); }
  Millis time(Millis least, Millis most) {
    return Millis{between(static_cast<int>(least.count()), static_cast<int>(most.count()))};
  }
  bool one_in(int count) { return between(1, count) == 1; }
  Action action() { return static_cast<Action>(between(0, action_names.size() - 1)); }

private:
  std::mt19937_64 engine_;
};

} // namespace linefall::test
