// Makes a board of a real match attack on demand, by playing it well up to the last key press.
#pragma once

#include "ai/driver.hpp"

namespace linefall::test {

/// The attack that a hard drop would make now.
inline int attack_of_a_drop(Game game) {
  const int before = game.state().stats.attack;
  game.apply(Action::hard_drop);
  return game.state().stats.attack - before;
}

/// Plays on with no time passing, and stops just before the first hard drop that attacks.
/// `game` is the board that `press` acts on. Returns that attack.
template <typename Press> int wind_up(const Game& game, const Press& press) {
  ai::Driver driver = ai::Driver::instant(ai::Player::classic);
  for (;;) {
    const Action action = driver.next(game).value();
    if (const int rows = action == Action::hard_drop ? attack_of_a_drop(game) : 0; rows > 0) {
      return rows;
    }
    press(action);
  }
}

} // namespace linefall::test
