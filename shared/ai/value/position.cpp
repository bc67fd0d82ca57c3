#include "ai/value/position.hpp"

namespace linefall::ai {
namespace {

constexpr Column rows_below(int y) {
  return (Column{1} << y) - 1;
}

void remove_row(Position& position, int y) {
  for (Column& column : position.columns) {
    column = (column & rows_below(y)) | ((column >> 1U) & ~rows_below(y));
  }
  auto& rows = position.grid.rows;
  std::copy(rows.begin() + y + 1, rows.begin() + position.height, rows.begin() + y);
  rows[--position.height] = 0;
  position.rows_to_dig -= y < position.rows_to_dig ? 1 : 0;
}

void raise_solid_rows(Position& position, int count) {
  for (Column& column : position.columns) {
    column = (column << count) | rows_below(count);
  }
  auto& rows = position.grid.rows;
  std::copy_backward(rows.begin(), rows.begin() + position.height,
                     rows.begin() + position.height + count);
  std::fill_n(rows.begin(), count, full_row);
  position.height += count;
  position.solid_rows += count;
}

Effect clear_rows(Position& position, RowSet rows, Spin spin, const Lock& lock) {
  int lines = 0;
  for (; rows != 0; rows &= rows - 1) {
    remove_row(position, std::countr_zero(rows) - lines++);
  }
  const Rules& rules = lock.rules;
  const Clear clear = add_to_streak(
      position.streak, {.lines = lines, .spin = spin, .all_clear = position.height == 0}, rules);
  position.streak.back_to_back_run *= rules.surge_from > 0 ? 1 : 0;
  const int attack = attack_for(clear, rules) * lock.attack_percent / 100;
  const int cancelled = rules.cancelling ? std::min(attack, position.pending) : 0;
  position.pending -= cancelled;
  return {.clear = clear, .attack = attack, .sent = attack - cancelled, .height = position.height};
}

} // namespace

void Position::set_grid(const Grid& from) {
  grid = from;
  height = height_of(from);
  columns = {};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < field_width; ++x) {
      columns[x] |= Column{(from.rows[y] >> x) & 1U} << y;
    }
  }
}

std::uint64_t Position::hash() const {
  std::uint64_t sum = (reserve ? index_of(*reserve) + 1 : 0) + (streak.back_to_back ? 8 : 0) +
                      16 * (streak.combo + 64 * (pending + 64 * streak.back_to_back_run));
  for (const Column column : columns) {
    sum = (std::rotl(sum, 23) ^ column) * 0x9e3779b97f4a7c15;
  }
  return sum;
}

Position position_of(const Situation& situation) {
  Position position{.reserve = situation.hold,
                    .streak = situation.streak,
                    .rows_to_dig = situation.goal == Goal::dig ? situation.rows_to_go : 0};
  position.streak.back_to_back_run *= situation.rules.surge_from > 0 ? 1 : 0;
  position.set_grid(situation.grid);
  for (const Incoming& incoming : situation.incoming) {
    position.pending += incoming.rows;
  }
  return position;
}

Lock lock_after(const Situation& situation, int locks) {
  Lock lock{.rules = situation.rules, .attack_percent = situation.attack_percent};
  for (const Incoming& incoming : situation.incoming) {
    lock.unripe += incoming.ripe_after > locks ? incoming.rows : 0;
  }
  return lock;
}

Effect play(Position& position, const Move& move, const Lock& lock) {
  const Placement& placement = move.placement;
  RowSet filled = 0;
  for (const Cell cell : cells_of(placement)) {
    position.columns[cell.x] |= Column{1} << cell.y;
    const Row row = position.grid.rows[cell.y] |= static_cast<Row>(1U << cell.x);
    filled |= static_cast<RowSet>(row == full_row) << cell.y;
    position.height = std::max(position.height, cell.y + 1);
  }
  if (filled != 0) {
    return clear_rows(position, filled, move.spin, lock);
  }
  position.streak.combo = 0;
  Effect effect{.clear = {.spin = move.spin}, .topped_out = corner_of(placement).y >= well_height};
  if (position.pending > lock.unripe) {
    const int ripe = std::min(position.pending - lock.unripe, lock.rules.garbage_cap);
    effect.entered = std::min(ripe, field_height - position.height);
    effect.topped_out = effect.topped_out || effect.entered < ripe;
    position.pending -= effect.entered;
    raise_solid_rows(position, effect.entered);
  }
  effect.height = position.height;
  return effect;
}

} // namespace linefall::ai
