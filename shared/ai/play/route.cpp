#include "ai/play/route.hpp"

#include <bitset>

namespace linefall::ai {
namespace {

struct Waypoint {
  Leg leg;
  LastMove last_move = LastMove::other;
  std::size_t before = 0;
};

constexpr std::array steering{Action::rotate_cw, Action::rotate_ccw, Action::rotate_180,
                              Action::left,      Action::right,      Action::soft_drop};

std::optional<Waypoint> pressed(const Grid& grid, const Placement& from, Action action,
                                const Movement& movement) {
  const auto shift = [&](Cell offset) -> std::optional<Waypoint> {
    const Placement to = moved(from, offset);
    return fits(grid, to) ? std::optional{Waypoint{{action, to}}} : std::nullopt;
  };
  const auto turn = [&](Turn way) -> std::optional<Waypoint> {
    const auto result = try_turn(grid, from, way, movement.kicks);
    if (!result) {
      return std::nullopt;
    }
    return Waypoint{{action, result->placement}, last_move_after(way, *result)};
  };
  switch (action) {
  case Action::left:
    return shift({-1, 0});
  case Action::right:
    return shift({1, 0});
  case Action::rotate_cw:
    return turn(Turn::clockwise);
  case Action::rotate_ccw:
    return turn(Turn::anticlockwise);
  case Action::rotate_180:
    return movement.half_turn ? turn(Turn::half) : std::nullopt;
  default:
    return shift(one_down);
  }
}

/// Remembers which waypoints the search has been to.
class Footprints {
public:
  bool add(const Waypoint& point) {
    const Placement& at = point.leg.after;
    const std::size_t way =
        index_of(point.last_move) * all_orientations.size() + index_of(at.orientation);
    const std::size_t index = way * cells + bit_of(at.centre);
    const bool is_new = !seen_[index];
    seen_.set(index);
    return is_new;
  }

private:
  static constexpr std::size_t cells = field_width * field_height;
  std::bitset<3 * all_orientations.size() * cells> seen_;
};

Route route_to(const std::vector<Waypoint>& points, std::size_t last, const Placement& end) {
  Route route{{Action::hard_drop, end}};
  for (std::size_t index = last; index != 0; index = points[index].before) {
    route.push_back(points[index].leg);
  }
  std::ranges::reverse(route);
  return route;
}

} // namespace

std::optional<Route> find_route(const Grid& grid, const Placement& from, const Move& goal,
                                const Movement& movement) {
  std::vector<Waypoint> points{{.leg = {.after = from}}};
  Footprints footprints;
  footprints.add(points.front());
  for (std::size_t index = 0; index < points.size(); ++index) {
    const Placement at = points[index].leg.after;
    if (corner_of(at).x == corner_of(goal.placement).x) {
      const Placement end = dropped(grid, at);
      const LastMove last_move = end == at ? points[index].last_move : LastMove::other;
      if (same_cells(end, goal.placement) &&
          goal.spin == spin_of(grid, at, last_move, movement.spins)) {
        return route_to(points, index, end);
      }
    }
    for (const Action action : steering) {
      auto point = pressed(grid, at, action, movement);
      if (!point) {
        continue;
      }
      if (movement.instant_gravity && fits(grid, moved(point->leg.after, one_down))) {
        point = Waypoint{{action, dropped(grid, point->leg.after)}};
      }
      if (spin_of(grid, point->leg.after, point->last_move, movement.spins) == Spin::none) {
        point->last_move = LastMove::other;
      }
      if (footprints.add(*point)) {
        point->before = index;
        points.push_back(*point);
      }
    }
  }
  return std::nullopt;
}

} // namespace linefall::ai
