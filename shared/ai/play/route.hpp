// The key presses that bring a piece to a chosen resting place.
#pragma once

#include "ai/moves/generator.hpp"
#include "engine/input.hpp"

#include <vector>

namespace linefall::ai {

struct Leg {
  Action action = Action::hard_drop;
  Placement after;
};

/// It ends with the hard drop.
using Route = std::vector<Leg>;

/// The shortest route to the goal's cells that earns exactly the goal's spin. It shifts and turns
/// as early as it can, and soft-drops only where it must.
std::optional<Route> find_route(const Grid& grid, const Placement& from, const Move& goal,
                                const Movement& movement);

} // namespace linefall::ai
