#include "wire/board_wire.hpp"

#include "engine/overloaded.hpp"
#include "wire/fields.hpp"

#include <bit>

namespace linefall {
namespace {

int shared_bottom_rows(const Stack& a, const Stack& b) {
  const int height = std::min(height_of(a.grid()), height_of(b.grid()));
  int rows = 0;
  while (rows < height && a.row_code(rows) == b.row_code(rows)) {
    ++rows;
  }
  return rows;
}

void write_locked(const Locked& locked, pb::Locked& out) {
  write(locked.placement, *out.mutable_placement());
  out.set_cause(enum_to_wire<pb::LockCause>(locked.cause));
  out.set_drop_distance(locked.drop_distance);
  out.set_spin(enum_to_wire<pb::Spin>(locked.spin));
  out.set_lines(locked.lines);
  out.set_points(static_cast<std::int32_t>(locked.points));
}

void write_cleared(const Cleared& cleared, pb::Cleared& out) {
  write(cleared.rows, *out.mutable_rows());
  out.set_spin(enum_to_wire<pb::Spin>(cleared.clear.spin));
  out.set_combo(cleared.clear.combo);
  out.set_back_to_back(cleared.clear.back_to_back);
  out.set_all_clear(cleared.clear.all_clear);
  out.set_points(static_cast<std::int32_t>(cleared.points));
  out.set_attack(cleared.attack);
  out.set_sent(cleared.sent);
  out.set_surge(cleared.clear.surge);
}

Locked read_locked(FieldReader& read, const pb::Locked& in) {
  return {.placement = read.placement(in.placement()),
          .cause = read.choice("cause", in.cause(), LockCause::stall),
          .drop_distance = read.number("drop_distance", in.drop_distance(), 0, field_height),
          .spin = read.choice("spin", in.spin(), Spin::full),
          .lines = read.number("lines", in.lines(), 0, 4),
          .points = in.points()};
}

Cleared read_cleared(FieldReader& read, const pb::Cleared& in) {
  const RowSet rows = read.row_set(in.rows());
  return {.rows = rows,
          .clear = {.lines = read.number("lines", std::popcount(rows), 1, 4),
                    .spin = read.choice("spin", in.spin(), Spin::full),
                    .combo = read.number("combo", in.combo(), 1, max_count),
                    .back_to_back = in.back_to_back(),
                    .all_clear = in.all_clear(),
                    .surge = read.number("surge", in.surge(), 0, max_count)},
          .points = in.points(),
          .attack = read.number("attack", in.attack(), 0, max_count),
          .sent = read.number("sent", in.sent(), 0, max_count)};
}

Happening read_happening(FieldReader& read, const pb::BoardEvent& in) {
  switch (in.what_case()) {
  case pb::BoardEvent::kLocked:
    return read_locked(read, in.locked());
  case pb::BoardEvent::kCleared:
    return read_cleared(read, in.cleared());
  case pb::BoardEvent::kGarbageEntered:
    return GarbageEntered{read.number("garbage_entered", in.garbage_entered(), 1, field_height)};
  case pb::BoardEvent::kLevelUp:
    return LevelUp{in.level_up()};
  case pb::BoardEvent::kEnded: {
    const Ending ending = read.choice("ended", in.ended(), Ending::time_up);
    return ending == Ending::goal ? Happening{GoalReached{}} : ToppedOut{ending};
  }
  case pb::BoardEvent::WHAT_NOT_SET:
    break;
  }
  read.fail("the event is of an unknown kind");
  return {};
}

} // namespace

void write(const BoardView& view, const Stack& known, pb::Snapshot& out) {
  out.set_time(to_wire(view.time));
  out.set_phase(enum_to_wire<pb::Phase>(view.phase));
  out.set_kept_rows(shared_bottom_rows(view.stack, known));
  write(view.stack, out.kept_rows(), *out.mutable_rows());
  if (view.piece) {
    write(*view.piece, *out.mutable_piece());
  }
  if (view.lock_at) {
    out.set_lock_at(to_wire(*view.lock_at));
  }
  out.set_hold(letters_of(view.hold));
  out.set_hold_used(view.hold_used);
  out.set_previews(letters_of(view.previews));
  for (const Garbage& garbage : view.pending) {
    pb::PendingAttack& attack = *out.add_pending();
    attack.set_rows(garbage.rows);
    attack.set_ripe_at(to_wire(garbage.ripe_at));
  }
  write(view.clearing_rows, *out.mutable_clearing_rows());
  write(view.stats, *out.mutable_stats());
}

Result<BoardView> from_wire(const pb::Snapshot& in, const Stack& known) {
  FieldReader read;
  BoardView view{.phase = enum_from_wire(in.phase(), Phase::gameover).value_or(Phase::playing),
                 .time = read.time(in.time()),
                 .stack = read.stack(in.rows(), known, in.kept_rows()),
                 .clearing_rows = read.row_set(in.clearing_rows()),
                 .hold = read.optional_piece(in.hold()),
                 .hold_used = in.hold_used(),
                 .previews = read.pieces<max_previews>(in.previews()),
                 .stats = read.stats(in.stats())};
  if (in.has_piece()) {
    view.piece = read.placement(in.piece());
  }
  if (in.has_lock_at()) {
    view.lock_at = read.time(in.lock_at());
  }
  for (const pb::PendingAttack& attack : in.pending()) {
    if (!view.pending.full()) {
      view.pending.push_back({.rows = read.number("rows", attack.rows(), 1, max_count),
                              .ripe_at = read.time(attack.ripe_at())});
    }
  }
  return read.finish(view);
}

bool is_for_viewers(const Event& event) {
  return std::visit(
      []<typename What>(const What&) {
        return std::is_same_v<What, Locked> || std::is_same_v<What, Cleared> ||
               std::is_same_v<What, GarbageEntered> || std::is_same_v<What, LevelUp> ||
               std::is_same_v<What, ToppedOut> || std::is_same_v<What, GoalReached>;
      },
      event.what);
}

void write(const Event& event, pb::BoardEvent& out) {
  assert(is_for_viewers(event));
  out.set_number(event.number);
  out.set_at(to_wire(event.at));
  std::visit(Overloaded{
                 [&](const Locked& locked) { write_locked(locked, *out.mutable_locked()); },
                 [&](const Cleared& cleared) { write_cleared(cleared, *out.mutable_cleared()); },
                 [&](const GarbageEntered& garbage) { out.set_garbage_entered(garbage.rows); },
                 [&](const LevelUp& level_up) { out.set_level_up(level_up.level); },
                 [&](const ToppedOut& top) { out.set_ended(enum_to_wire<pb::Ending>(top.ending)); },
                 [&](const GoalReached&) { out.set_ended(pb::ENDING_GOAL); },
                 [](const auto&) {},
             },
             event.what);
}

std::optional<Event> from_wire(const pb::BoardEvent& in) {
  FieldReader read;
  const auto event = read.finish(
      Event{.number = in.number(), .at = read.time(in.at()), .what = read_happening(read, in)});
  return event ? std::optional{*event} : std::nullopt;
}

} // namespace linefall
