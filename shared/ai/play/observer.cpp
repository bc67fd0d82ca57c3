#include "ai/play/observer.hpp"

namespace linefall::ai {
namespace {

/// With less time than this for a row, a piece has landed before its move is chosen.
constexpr Millis as_good_as_instant = 10ms;

void set_goal(Situation& situation, const BoardView& view, const Rules& rules,
              const Schedule& schedule) {
  if (has_attacks(rules)) {
    situation.goal = Goal::attack;
  } else if (rules.garbage_goal) {
    situation.goal = Goal::dig;
    situation.rows_to_go =
        std::min(*rules.garbage_goal - view.stats.garbage_cleared, rules.starting_garbage);
  } else if (rules.line_goal) {
    situation.goal = Goal::lines;
    situation.rows_to_go = *rules.line_goal - view.stats.lines;
  } else if (rules.time_goal) {
    situation.goal = Goal::score;
    if (schedule.piece_time > 0ms) {
      situation.pieces_to_go =
          1 + static_cast<int>((*rules.time_goal - 1ms - schedule.next_lock) / schedule.piece_time);
    }
  } else {
    situation.goal = Goal::survive;
  }
}

} // namespace

Movement movement_at(const Rules& rules, int level) {
  return {.kicks = rules.kicks,
          .half_turn = rules.half_turn,
          .spins = rules.spins,
          .instant_gravity = gravity_at(rules, level) == 0ms};
}

Rival rival_of(const BoardView& view) {
  return rival_of(view.stack.grid(), total_rows(view.pending));
}

std::vector<Incoming> incoming_of(const PendingGarbage& pending, const Schedule& schedule) {
  std::vector<Incoming> incoming;
  const Millis piece_time = std::max(schedule.piece_time, 1ms);
  for (const Garbage& garbage : pending) {
    const Millis wait = std::max(garbage.ripe_at - schedule.next_lock, 0ms);
    incoming.push_back({garbage.rows, static_cast<int>((wait + piece_time - 1ms) / piece_time)});
  }
  return incoming;
}

Situation Observer::look(const BoardView& view, const Rules& rules, const Schedule& schedule,
                         const std::optional<Rival>& rival) {
  Situation situation{
      .grid = view.stack.grid(),
      .queue = {view.piece->piece},
      .place = view.piece,
      .hold = view.hold,
      .hold_exists = rules.hold,
      .hold_used = view.hold_used,
      .streak = {view.stats.combo, view.stats.back_to_back, view.stats.back_to_back_run},
      .rules = rules,
      .movement = movement_at(rules, view.stats.level),
      .incoming = incoming_of(view.pending, schedule),
      .attack_percent = scaled_attack(100, rules, schedule.next_lock),
      .rival = rival};
  situation.queue.insert(situation.queue.end(), view.previews.begin(), view.previews.end());
  situation.movement.instant_gravity = gravity_at(rules, view.stats.level) < as_good_as_instant;
  if (rules.randomizer == Randomizer::bag) {
    situation.bag = count_bag(view);
  }
  situation.threat = threat_in(situation);
  set_goal(situation, view, rules, schedule);
  return situation;
}

Bag Observer::count_bag(const BoardView& view) {
  const int bag_size = static_cast<int>(all_pieces.size());
  int number = view.stats.pieces + (view.hold ? 1 : 0);
  const int dealt = number + 1 + static_cast<int>(view.previews.size());
  if (bag_number_ != dealt / bag_size) {
    bag_number_ = dealt / bag_size;
    seen_in_bag_ = {};
  }
  const auto note = [&](Piece piece) {
    if (number / bag_size == bag_number_) {
      seen_in_bag_[number % bag_size] = piece;
    }
  };
  // After a hold, the piece in play may be an old one.
  if (!view.hold_used) {
    note(view.piece->piece);
  }
  for (const Piece piece : view.previews) {
    ++number;
    note(piece);
  }
  Bag bag;
  for (int place = 0; place < dealt % bag_size; ++place) {
    if (seen_in_bag_[place]) {
      bag.take(*seen_in_bag_[place]);
    }
  }
  return bag;
}

} // namespace linefall::ai
