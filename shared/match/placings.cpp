#include "match/placings.hpp"

#include <map>
#include <tuple>

namespace linefall {
namespace {

struct Side {
  bool alive = false;
  Millis lasted{};
  bool reached_limit = false;
  int attack = 0;
  int lines = 0;

  /// More is better.
  auto merit() const {
    return std::tuple{lasted, reached_limit, reached_limit ? attack : 0, reached_limit ? lines : 0};
  }
};

std::optional<std::vector<Placing>> placings_of_race(std::span<const Board> boards) {
  if (!std::ranges::all_of(boards, [](const Board& board) { return board.game.over(); })) {
    return std::nullopt;
  }
  std::vector<Racer> racers;
  for (const Board& board : boards) {
    const GameState& state = board.game.state();
    racers.push_back({state.stats, state.time, state.ending == Ending::forfeit});
  }
  return race_placings(boards.front().game.rules(), racers);
}

bool two_sides_alive(std::span<const Board> boards) {
  std::optional<int> seen;
  for (const Board& board : boards) {
    if (!board.game.over()) {
      if (seen && seen != board.side) {
        return true;
      }
      seen = board.side;
    }
  }
  return false;
}

} // namespace

std::int64_t race_progress(const Rules& rules, const Stats& stats) {
  if (!goes_by_time(rules)) {
    return stats.score;
  }
  return rules.garbage_goal ? stats.garbage_cleared : stats.lines;
}

int race_goal(const Rules& rules) {
  return rules.garbage_goal.value_or(rules.line_goal.value_or(0));
}

bool has_finished(const Rules& rules, const Stats& stats) {
  return goes_by_time(rules) && race_progress(rules, stats) >= race_goal(rules);
}

std::vector<Placing> race_placings(const Rules& rules, std::span<const Racer> racers) {
  std::vector<std::tuple<bool, bool, std::int64_t>> merits; // More is better.
  for (const Racer& racer : racers) {
    const bool finished = has_finished(rules, racer.stats);
    merits.emplace_back(!racer.gave_up, finished,
                        finished ? -racer.time.count() : race_progress(rules, racer.stats));
  }
  std::vector<Placing> placings;
  for (const auto& own : merits) {
    const auto ahead =
        std::ranges::count_if(merits, [&](const auto& other) { return other > own; });
    placings.push_back(
        {.place = static_cast<int>(ahead) + 1,
         .won = ahead == 0 && std::ranges::count(merits, own) == 1 && racers.size() > 1});
  }
  return placings;
}

std::optional<std::vector<Placing>> placings_of(std::span<const Board> boards) {
  if (!has_attacks(boards.front().game.rules())) {
    return placings_of_race(boards);
  }
  if (two_sides_alive(boards)) {
    return std::nullopt;
  }
  std::map<int, Side> sides;
  for (const Board& board : boards) {
    Side& side = sides[board.side];
    side.alive = side.alive || !board.game.over();
    side.lasted = std::max(side.lasted, board.game.time());
    side.reached_limit = side.reached_limit || board.game.state().ending == Ending::goal;
    side.attack += board.game.state().stats.attack;
    side.lines += board.game.state().stats.lines;
  }
  std::vector<Placing> placings;
  for (const Board& board : boards) {
    const Side& own = sides[board.side];
    int ahead = 0;
    int level = 0;
    for (const auto& entry : sides) {
      ahead += entry.second.merit() > own.merit() ? 1 : 0;
      level += entry.second.merit() == own.merit() ? 1 : 0;
    }
    const bool won = ahead == 0 && level == 1 && sides.size() > 1;
    if (own.alive && !won) {
      return std::nullopt;
    }
    placings.push_back({.place = ahead + 1, .won = won});
  }
  return placings;
}

} // namespace linefall
