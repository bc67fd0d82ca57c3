// Turns an auto-player's choices into the timed actions that a person would press.
#pragma once

#include "engine/game.hpp"

namespace linefall::ai {

enum class Player : std::uint8_t { classic };

/// In the order of Player.
inline constexpr std::array<std::string_view, 1> player_names{"classic"};

std::optional<Player> player_from_name(std::string_view name);

inline constexpr double slowest_pace = 0.2;
inline constexpr double fastest_pace = 20;

struct Style {
  Player player = Player::classic;
  double pieces_per_second = 1.5;

  /// Breaks ties between equal moves, so that two bots with the same pieces do not play one game.
  std::uint32_t temperament = 0;

  friend bool operator==(const Style&, const Style&) = default;
};

class Driver {
public:
  explicit Driver(const Style& style);

  /// A driver that never waits, for games with no clock.
  static Driver instant(Player player);

  const Style& style() const { return style_; }

  /// Forgets the plan in progress.
  void cancel() { plan_.reset(); }

  /// The action that is due at the board's present time, if any. Apply it, and ask again.
  /// A plan lasts only while its piece is in play and the game is running.
  std::optional<Action> next(const Game& game);

private:
  struct Plan {
    int piece_number = 0;
    bool hold_used = false;
    Placement goal;
    int steps_left = 0;
    Millis step_time{};
    Millis step_at{};
    Millis drop_at{};
  };

  Plan make_plan(const Game& game) const;

  Style style_;
  Millis piece_time_;
  std::optional<Plan> plan_;
  std::optional<Millis> last_drop_at_;
};

} // namespace linefall::ai
