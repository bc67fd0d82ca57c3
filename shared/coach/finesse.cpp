#include "coach/finesse.hpp"

#include "language/translate.hpp"

#include <algorithm>
#include <bitset>
#include <deque>
#include <utility>

namespace linefall::coach {
namespace {

constexpr Millis fastest_steerable_row = 50ms;

constexpr std::array all_presses{Press::far_left,  Press::far_right, Press::left,
                                 Press::right,     Press::clockwise, Press::anticlockwise,
                                 Press::half_turn, Press::soft_drop};

struct Reached {
  Placement placement;
  LastMove last_move = LastMove::other;
  Presses presses;
};

std::optional<Reached> shifted(const Grid& grid, Placement placement, int direction, int most) {
  int steps = 0;
  for (; steps < most && fits(grid, moved(placement, {direction, 0})); ++steps) {
    placement.centre.x += direction;
  }
  // One step is a tap, and is listed as one.
  return steps >= std::min(most, 2) ? std::optional{Reached{placement}} : std::nullopt;
}

std::optional<Reached> rotated(const Grid& grid, const Placement& from, Turn turn, Kicks kicks) {
  const auto result = try_turn(grid, from, turn, kicks);
  if (!result) {
    return std::nullopt;
  }
  return Reached{result->placement, last_move_after(turn, *result)};
}

std::optional<Reached> after(Press press, const Grid& grid, const Placement& from,
                             const Rules& rules) {
  switch (press) {
  case Press::far_left:
    return shifted(grid, from, -1, field_width);
  case Press::far_right:
    return shifted(grid, from, 1, field_width);
  case Press::left:
    return shifted(grid, from, -1, 1);
  case Press::right:
    return shifted(grid, from, 1, 1);
  case Press::clockwise:
    return rotated(grid, from, Turn::clockwise, rules.kicks);
  case Press::anticlockwise:
    return rotated(grid, from, Turn::anticlockwise, rules.kicks);
  case Press::half_turn:
    return rules.half_turn ? rotated(grid, from, Turn::half, rules.kicks) : std::nullopt;
  case Press::soft_drop:
    break;
  }
  const Placement resting = dropped(grid, from);
  return resting == from ? std::nullopt : std::optional{Reached{resting}};
}

bool arrives(const Grid& grid, const Reached& reached, const ai::Move& move, Spins spins) {
  const Placement resting = dropped(grid, reached.placement);
  return ai::same_cells(resting, move.placement) &&
         (move.spin == Spin::none ||
          (resting == reached.placement &&
           spin_of(grid, resting, reached.last_move, spins) >= move.spin));
}

/// Breadth first. A soft drop is free, so it goes to the front.
std::optional<Presses> shortest(const Grid& grid, const Placement& start, const ai::Move& move,
                                const Rules& rules, bool soft_drops) {
  std::array<std::array<std::bitset<std::size_t{field_width} * field_height>, 3>, 4> done;
  std::deque<Reached> open{{start}};
  while (!open.empty()) {
    const Reached here = std::move(open.front());
    open.pop_front();
    const auto [x, y] = here.placement.centre;
    auto& cells = done[index_of(here.placement.orientation)][index_of(here.last_move)];
    if (cells[y * field_width + x]) {
      continue;
    }
    cells[y * field_width + x] = true;
    if (arrives(grid, here, move, rules.spins)) {
      return here.presses;
    }
    for (const Press press : all_presses) {
      const bool drop = press == Press::soft_drop;
      if (auto next =
              drop && !soft_drops ? std::nullopt : after(press, grid, here.placement, rules)) {
        next->presses = here.presses;
        next->presses.push_back(press);
        open.insert(drop ? open.begin() : open.end(), std::move(*next));
      }
    }
  }
  return std::nullopt;
}

} // namespace

int count_of(const Presses& presses) {
  return static_cast<int>(std::ssize(presses) - std::ranges::count(presses, Press::soft_drop));
}

std::string text_of(const Presses& presses) {
  // Translators: the key presses that would place a piece, in a list. To hold is to keep a key
  // down.
  const std::array<std::string_view, all_presses.size()> names{
      tr("hold left"),  tr("hold right"), tr("tap left"),  tr("tap right"),
      tr("turn right"), tr("turn left"),  tr("turn half"), tr("soft drop")};
  std::string text;
  for (const Press press : presses) {
    text += text.empty() ? "" : ", ";
    text += names[index_of(press)];
  }
  return text.empty() ? std::string{tr("just drop")} : text;
}

std::optional<Presses> fewest_presses(const Grid& grid, const ai::Move& move, const Rules& rules) {
  const auto start = spawned(grid, move.placement.piece);
  if (!start) {
    return std::nullopt;
  }
  auto presses = shortest(grid, *start, move, rules, false);
  return presses ? presses : shortest(grid, *start, move, rules, true);
}

void FinesseCounter::press(Action action, const Game& game) {
  if (action == Action::stop_das || action == Action::stop_soft_drop) {
    return;
  }
  ++keys_;
  const bool steers = action == Action::left || action == Action::right ||
                      action == Action::rotate_cw || action == Action::rotate_ccw ||
                      action == Action::rotate_180;
  if (steers && game.phase() == Phase::playing) {
    ++presses_;
    grid_ = game.state().stack.grid();
    steerable_ = gravity_at(game.rules(), game.state().stats.level) >= fastest_steerable_row;
  }
}

std::optional<Finesse> FinesseCounter::take(const Event& event, const Rules& rules) {
  if (std::holds_alternative<Held>(event.what)) {
    presses_ = 0;
  }
  const auto* locked = std::get_if<Locked>(&event.what);
  if (locked == nullptr) {
    return std::nullopt;
  }
  Finesse finesse{.presses = std::exchange(presses_, 0)};
  if (finesse.presses > 0 && steerable_) {
    auto fewest = fewest_presses(grid_, {locked->placement, locked->spin}, rules);
    if (fewest && count_of(*fewest) < finesse.presses) {
      finesse.better = std::move(fewest);
      ++faults_;
    }
  }
  return finesse;
}

} // namespace linefall::coach
