// Reads a Situation off a board, from its view alone: never the hidden queue or the garbage's
// holes.
#pragma once

#include "ai/situation.hpp"
#include "engine/view.hpp"

namespace linefall::ai {

/// What the rules allow a piece at this level, to a player who takes no time.
Movement movement_at(const Rules& rules, int level);

Rival rival_of(const BoardView& view);

/// When the player means to lock its pieces, which decides what garbage is ripe by then.
struct Schedule {
  Millis next_lock{};
  Millis piece_time{};
};

std::vector<Incoming> incoming_of(const PendingGarbage& pending, const Schedule& schedule);

/// It counts the pieces that it has seen, to know what is left in the bag.
class Observer {
public:
  /// A piece must be in play.
  Situation look(const BoardView& view, const Rules& rules, const Schedule& schedule,
                 const std::optional<Rival>& rival);

private:
  Bag count_bag(const BoardView& view);

  int bag_number_ = 0;
  std::array<std::optional<Piece>, all_pieces.size()> seen_in_bag_;
};

} // namespace linefall::ai
