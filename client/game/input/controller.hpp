// The one place where what a player presses becomes actions, whatever it was pressed on.
#pragma once

#include "engine/game.hpp"
#include "game/input/bindings.hpp"

namespace linefall::game {

struct Assists {
  /// A turn or hold that is pressed during a clear acts on the next piece. So does a hold
  /// whose key is still down when a countdown ends.
  bool buffer_turn = true;
  bool buffer_hold = true;

  /// A hard drop is ignored for this long after a piece has locked by itself.
  Millis misdrop_guard = 100ms;
};

using Actions = std::vector<Action>;

/// The handling for the first press of a round, whose key has been down for `held` already: that
/// time counts towards its auto-shift delay.
Handling charged(Handling handling, Millis held);

class Controller {
public:
  /// `game` is up to date, and its events have been given to notice().
  Actions press(Control control, const Game& game, const Assists& assists);
  Actions release(Control control);
  Actions release_all();

  /// An on-screen button: one step, and nothing stays held.
  Actions tap(Control control, const Game& game, const Assists& assists);

  void notice(const Event& event);

  /// What the game has missed: a buffered turn or hold, and keys that were held through a
  /// countdown, a correction or auto mode.
  Actions catch_up(const Game& game);

private:
  Action shift_action() const;

  std::vector<Control> shifts_; // Held, the latest last.
  bool soft_drop_ = false;
  bool buffered_hold_ = false;
  bool hold_down_in_countdown_ = false;
  std::optional<Action> buffered_turn_;
  std::optional<Millis> locked_itself_at_;
};

} // namespace linefall::game
