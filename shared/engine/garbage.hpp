// Garbage that a board has received and that has not entered yet, oldest first.
#pragma once

#include "engine/grid.hpp"
#include "engine/input.hpp"

#include <bit>

namespace linefall {

struct Garbage {
  AttackId attack{};
  int rows = 0;
  int hole = 0;
  std::uint32_t hole_steps = 0; ///< See move_hole().
  Millis ripe_at{};

  friend bool operator==(const Garbage&, const Garbage&) = default;
};

using PendingGarbage = FixedVector<Garbage, 32>;

/// From one row of an attack to the next: the hole moves right, round the edge, by the lowest four
/// bits of the steps, and those bits go to the top.
constexpr void move_hole(int& hole, std::uint32_t& steps) {
  hole = (hole + static_cast<int>(steps & 0xFU)) % field_width;
  steps = std::rotr(steps, 4);
}

int total_rows(const PendingGarbage& pending);

/// When the list is full the rows join the newest attack, so that none is lost.
void add_garbage(PendingGarbage& pending, const Garbage& garbage);

/// Removes up to `rows`, oldest first, and returns how many it removed.
int cancel_garbage(PendingGarbage& pending, int rows);

/// Removes up to `rows` of one attack, and returns how many it removed.
int withdraw_garbage(PendingGarbage& pending, AttackId attack, int rows);

} // namespace linefall
