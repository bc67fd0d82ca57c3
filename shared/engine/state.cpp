#include "engine/state.hpp"

namespace linefall {
namespace {

/// FNV-1a's constants over whole 64-bit words, with a shift so that high bits count too.
class Hasher {
public:
  template <typename... Values> void add(const Values&... values) { (mix(values), ...); }
  std::uint32_t result() const { return static_cast<std::uint32_t>(hash_ ^ (hash_ >> 32U)); }

private:
  template <typename Value> void mix(const Value& value) {
    hash_ = (hash_ ^ static_cast<std::uint64_t>(value)) * 0x100000001b3;
    hash_ ^= hash_ >> 29U;
  }
  template <typename Value> void mix(const std::optional<Value>& value) {
    mix(value.has_value());
    if (value) {
      mix(*value);
    }
  }
  void mix(const Millis& time) { mix(time.count()); }
  void mix(const AutoShift& shift) { add(shift.direction, shift.next_at); }
  void mix(const Clearing& clearing) { add(clearing.rows, clearing.ends_at); }
  void mix(const Falling& falling) {
    const Placement& at = falling.placement;
    add(at.piece, at.orientation, at.centre.x, at.centre.y, falling.fall_from, falling.lock_at,
        falling.resets_left, falling.lowest_row, falling.lowest_row_at, falling.last_move);
  }

  std::uint64_t hash_ = 0xcbf29ce484222325;
};

} // namespace

std::uint32_t hash_of(const GameState& state) {
  Hasher hasher;
  hasher.add(state.started, state.paused, state.ending, state.time, state.locked_at, state.events);
  const int height = height_of(state.stack.grid());
  hasher.add(height);
  for (int y = 0; y < height; ++y) {
    hasher.add(state.stack.row_code(y));
  }
  hasher.add(state.falling, state.clearing, state.hold, state.hold_used);
  hasher.add(state.handling.das, state.handling.arr, state.handling.soft_drop, state.auto_shift,
             state.soft_dropping);
  hasher.add(state.pending.size());
  for (const Garbage& garbage : state.pending) {
    hasher.add(garbage.attack, garbage.rows, garbage.hole, garbage.ripe_at);
  }
  const Stats& stats = state.stats;
  hasher.add(stats.score, stats.lines, stats.level, stats.combo, stats.back_to_back, stats.pieces,
             stats.attack, stats.garbage_cleared);
  if (const Handling& handling = state.handling; handling != handling.basic()) {
    hasher.add(handling.das_cut, handling.keep_charge, handling.soft_drop_guard);
  }
  return hasher.result();
}

} // namespace linefall
