// The auto-players by name: the classic one, and the expert at five levels.
#pragma once

#include "ai/search/effort.hpp"

#include <string_view>

namespace linefall::ai {

enum class Player : std::uint8_t { classic, beginner, easy, medium, hard, expert };

/// In the order of Player.
inline constexpr std::array<std::string_view, 6> player_names{"classic", "beginner", "easy",
                                                              "medium",  "hard",     "expert"};

std::optional<Player> player_from_name(std::string_view name);

inline constexpr double slowest_pace = 0.2;
inline constexpr double fastest_pace = 20;

/// The pieces a second that go with a level, for when nobody has chosen a pace.
double usual_pace(Player player);

struct Style {
  Player player = Player::classic;
  double pieces_per_second = 1.5;

  /// Breaks ties between equal moves, so that two bots with the same pieces do not play one game.
  std::uint32_t temperament = 0;

  /// Replaces the level's own. The classic player does not search.
  std::optional<Budget> budget;

  friend bool operator==(const Style&, const Style&) = default;
};

Effort effort_of(const Style& style);

} // namespace linefall::ai
