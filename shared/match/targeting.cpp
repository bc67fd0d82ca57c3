#include "match/targeting.hpp"

namespace linefall {
namespace {

/// How much `opponent` appeals to an attacker; more is better.
int appeal(const Board& opponent, BoardId attacker, Targeting targeting) {
  const GameState& state = opponent.game.state();
  const Ledger& ledger = opponent.ledger;
  switch (targeting) {
  case Targeting::attackers:
    return opponent.target == attacker ? 1 : 0;
  case Targeting::knockouts:
    return height_of(state.stack.grid()) + ledger.received - ledger.cancelled - ledger.entered;
  case Targeting::even:
    return -ledger.received;
  case Targeting::random:
    break;
  }
  return 0;
}

} // namespace

std::optional<BoardId> choose_target(std::span<const Board> boards, BoardId attacker,
                                     Draws& draws) {
  const Board& own = boards[index_of(attacker)];
  FixedVector<BoardId, max_boards> best;
  int best_appeal = 0;
  for (std::size_t index = 0; index < boards.size(); ++index) {
    if (boards[index].side == own.side || boards[index].game.over()) {
      continue;
    }
    const int value = appeal(boards[index], attacker, own.targeting);
    if (best.empty() || value > best_appeal) {
      best = {};
      best_appeal = value;
    }
    if (value == best_appeal) {
      best.push_back(static_cast<BoardId>(index));
    }
  }
  if (best.empty()) {
    return std::nullopt;
  }
  return best[draws.below(static_cast<int>(best.size()))];
}

} // namespace linefall
