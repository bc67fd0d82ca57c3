// Seeded games for property tests: random rules, and play that is part skill and part mashing.
#pragma once

#include "ai/classic.hpp"
#include "support/random_rules.hpp"

namespace linefall::test {

inline Position random_position(Dice& dice) {
  Position position{.rules = dice.one_in(3)
                                 ? rules_for(all_modes[dice.between(0, all_modes.size() - 1)])
                                 : random_rules(dice)};
  position.handling = {.das = dice.one_in(4) ? 0ms : dice.time(1ms, 200ms),
                       .arr = dice.one_in(3) ? 0ms : dice.time(1ms, 60ms),
                       .soft_drop = dice.one_in(3) ? 0ms : dice.time(1ms, 60ms),
                       .das_cut = dice.one_in(3) ? dice.time(1ms, 100ms) : 0ms,
                       .keep_charge = dice.one_in(3),
                       .soft_drop_guard = dice.one_in(3)};
  position.queue.clear();
  for (int count = 0; count < 97; ++count) {
    position.queue += piece_letters[dice.between(0, all_pieces.size() - 1)];
  }
  return position;
}

/// Mostly a step towards a good placement, so that games last and lines clear.
inline Input random_input(Dice& dice, const Game& game) {
  const GameState& state = game.state();
  const auto attack = static_cast<AttackId>(dice.between(0, 3));
  if (state.paused || dice.one_in(150)) {
    return dice.one_in(2) ? Input{Resume{}} : Pause{};
  }
  if (dice.one_in(120)) {
    return ReceiveGarbage{attack, dice.between(1, 3), dice.between(0, field_width - 1),
                          static_cast<std::uint32_t>(dice.one_in(2) ? 0 : dice.word())};
  }
  if (dice.one_in(100)) {
    return WithdrawGarbage{attack, dice.between(1, 3)};
  }
  if (!state.falling || dice.one_in(6)) {
    return dice.action();
  }
  if (state.auto_shift && !dice.one_in(5)) {
    return Action::stop_das;
  }
  const Placement& piece = state.falling->placement;
  const Placement goal = ai::classic_choice(state.stack.grid(), piece);
  if (goal.orientation != piece.orientation) {
    return Action::rotate_cw;
  }
  return goal.centre.x < piece.centre.x   ? Action::left
         : goal.centre.x > piece.centre.x ? Action::right
                                          : Action::hard_drop;
}

inline Millis random_wait(Dice& dice) {
  return dice.one_in(40) ? dice.time(0ms, 12s) : dice.one_in(3) ? 0ms : dice.time(0ms, 60ms);
}

} // namespace linefall::test
