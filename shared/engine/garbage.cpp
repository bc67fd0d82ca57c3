#include "engine/garbage.hpp"

namespace linefall {
namespace {

int take_rows(PendingGarbage& pending, Garbage* garbage, int rows) {
  const int taken = std::min(rows, garbage->rows);
  garbage->rows -= taken;
  if (garbage->rows == 0) {
    pending.erase(garbage);
  }
  return taken;
}

} // namespace

int total_rows(const PendingGarbage& pending) {
  int rows = 0;
  for (const Garbage& garbage : pending) {
    rows += garbage.rows;
  }
  return rows;
}

void add_garbage(PendingGarbage& pending, const Garbage& garbage) {
  if (pending.full()) {
    pending.back().rows += garbage.rows;
  } else {
    pending.push_back(garbage);
  }
}

int cancel_garbage(PendingGarbage& pending, int rows) {
  int cancelled = 0;
  while (cancelled < rows && !pending.empty()) {
    cancelled += take_rows(pending, pending.begin(), rows - cancelled);
  }
  return cancelled;
}

int withdraw_garbage(PendingGarbage& pending, AttackId attack, int rows) {
  Garbage* found = std::ranges::find(pending, attack, &Garbage::attack);
  return found == pending.end() ? 0 : take_rows(pending, found, rows);
}

} // namespace linefall
