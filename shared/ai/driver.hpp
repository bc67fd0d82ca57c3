// Turns an auto-player's choices into the timed actions that a person would press.
#pragma once

#include "ai/play/classic_pilot.hpp"
#include "ai/play/pilot.hpp"

namespace linefall::ai {

class Driver {
public:
  /// The classic player needs no adviser.
  explicit Driver(const AutoPlayer& auto_player, const Advisers& advisers = {});

  /// A driver that never waits for the clock, for games that have none.
  static Driver instant(const AutoPlayer& auto_player, const Advisers& advisers = {});
  static Driver instant(Player player) { return instant(AutoPlayer{.player = player}); }

  const AutoPlayer& auto_player() const { return auto_player_; }

  /// Forgets the plan in progress.
  void cancel();

  /// The action that is due at the board's present time, if any. Apply it, and ask again; and
  /// ask at least every 100 ms. `rival` is the board that this one's attacks go to.
  std::optional<Action> next(const Game& game, const std::optional<Rival>& rival = std::nullopt);

private:
  Driver(const AutoPlayer& auto_player, const Advisers& advisers, Millis piece_time);

  AutoPlayer auto_player_;
  std::variant<ClassicPilot, Pilot> pilot_;
};

} // namespace linefall::ai
