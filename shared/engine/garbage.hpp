// Garbage that a board has received and that has not entered yet, oldest first.
#pragma once

#include "engine/input.hpp"

namespace linefall {

struct Garbage {
  AttackId attack{};
  int rows = 0;
  int hole = 0;
  Millis ripe_at{};

  friend bool operator==(const Garbage&, const Garbage&) = default;
};

using PendingGarbage = FixedVector<Garbage, 32>;

int total_rows(const PendingGarbage& pending);

/// When the list is full the rows join the newest attack, so that none is lost.
void add_garbage(PendingGarbage& pending, const Garbage& garbage);

/// Removes up to `rows`, oldest first, and returns how many it removed.
int cancel_garbage(PendingGarbage& pending, int rows);

/// Removes up to `rows` of one attack, and returns how many it removed.
int withdraw_garbage(PendingGarbage& pending, AttackId attack, int rows);

} // namespace linefall
