#include "wire/state_wire.hpp"

#include "wire/fields.hpp"

namespace linefall {
namespace {

void write_falling(const Falling& falling, pb::GameState::Falling& out) {
  write(falling.placement, *out.mutable_placement());
  out.set_fall_from(to_wire(falling.fall_from));
  if (falling.lock_at) {
    out.set_lock_at(to_wire(*falling.lock_at));
  }
  out.set_resets_left(falling.resets_left);
  out.set_lowest_row(falling.lowest_row);
  out.set_lowest_row_at(to_wire(falling.lowest_row_at));
  out.set_last_move(enum_to_wire<pb::LastMove>(falling.last_move));
}

Falling read_falling(FieldReader& read, const pb::GameState::Falling& in) {
  return {.placement = read.placement(in.placement()),
          .fall_from = read.time(in.fall_from()),
          .lock_at = in.has_lock_at() ? std::optional{read.time(in.lock_at())} : std::nullopt,
          .resets_left = read.number("resets_left", in.resets_left(), 0, lock_resets),
          .lowest_row = read.number("lowest_row", in.lowest_row(), 0, field_height - 1),
          .lowest_row_at = read.time(in.lowest_row_at()),
          .last_move = read.choice("last_move", in.last_move(), LastMove::last_offset_turn)};
}

} // namespace

void write(const GameState& state, pb::GameState& out) {
  out.set_started(state.started);
  out.set_paused(state.paused);
  if (state.ending) {
    out.set_ending(enum_to_wire<pb::Ending>(*state.ending));
  }
  out.set_time(to_wire(state.time));
  out.set_locked_at(to_wire(state.locked_at));
  out.set_last_event(state.events);
  write(state.stack, 0, *out.mutable_rows());
  if (state.falling) {
    write_falling(*state.falling, *out.mutable_falling());
  }
  if (state.clearing) {
    write(state.clearing->rows, *out.mutable_clearing()->mutable_rows());
    out.mutable_clearing()->set_ends_at(to_wire(state.clearing->ends_at));
  }
  out.set_queue(letters_of(state.queue));
  out.set_hold(letters_of(state.hold));
  out.set_hold_used(state.hold_used);
  write(state.handling, *out.mutable_handling());
  if (state.auto_shift) {
    out.mutable_auto_shift()->set_direction(state.auto_shift->direction);
    out.mutable_auto_shift()->set_next_at(to_wire(state.auto_shift->next_at));
  }
  out.set_soft_dropping(state.soft_dropping);
  for (const Garbage& garbage : state.pending) {
    pb::GameState::Garbage& pending = *out.add_pending();
    pending.set_attack_id(static_cast<std::uint32_t>(garbage.attack));
    pending.set_rows(garbage.rows);
    pending.set_hole(garbage.hole);
    pending.set_hole_steps(garbage.hole_steps);
    pending.set_ripe_at(to_wire(garbage.ripe_at));
  }
  out.mutable_dig_holes()->Add(state.dig_holes.begin(), state.dig_holes.end());
  write(state.stats, *out.mutable_stats());
}

Result<GameState> from_wire(const pb::GameState& in) {
  FieldReader read;
  GameState state{.started = in.started(),
                  .paused = in.paused(),
                  .ending = enum_from_wire(in.ending(), Ending::time_up),
                  .time = read.time(in.time()),
                  .locked_at = read.time(in.locked_at()),
                  .events = in.last_event(),
                  .stack = read.stack(in.rows()),
                  .queue = read.pieces<Queue::capacity>(in.queue()),
                  .hold = read.optional_piece(in.hold()),
                  .hold_used = in.hold_used(),
                  .handling = read.handling(in.handling()),
                  .soft_dropping = in.soft_dropping(),
                  .stats = read.stats(in.stats())};
  if (in.has_falling()) {
    state.falling = read_falling(read, in.falling());
  }
  if (in.has_clearing()) {
    state.clearing = {.rows = read.row_set(in.clearing().rows()),
                      .ends_at = read.time(in.clearing().ends_at())};
  }
  if (in.has_auto_shift()) {
    state.auto_shift = {.direction = in.auto_shift().direction() < 0 ? -1 : 1,
                        .next_at = read.time(in.auto_shift().next_at())};
  }
  for (const pb::GameState::Garbage& garbage : in.pending()) {
    add_garbage(state.pending, {.attack = AttackId{garbage.attack_id()},
                                .rows = read.number("rows", garbage.rows(), 1, max_count),
                                .hole = read.number("hole", garbage.hole(), 0, field_width - 1),
                                .hole_steps = garbage.hole_steps(),
                                .ripe_at = read.time(garbage.ripe_at())});
  }
  const int holes =
      read.number("the count of dig_holes", in.dig_holes_size(), 0, DigHoles::capacity);
  for (int index = 0; index < holes; ++index) {
    state.dig_holes.push_back(read.number("hole", in.dig_holes(index), 0, field_width - 1));
  }
  if (full_rows(state.stack.grid()) != 0) {
    read.fail("the stack has a full row");
  }
  if (state.falling && (!fits(state.stack.grid(), state.falling->placement) || state.ending ||
                        state.clearing || !state.started)) {
    read.fail("the piece in play cannot be where it is");
  }
  return read.finish(state);
}

} // namespace linefall
