// The auto-players by name: the classic one, and the expert at five levels and in several styles.
#pragma once

#include "ai/search/effort.hpp"
#include "ai/situation.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace linefall::ai {

enum class Player : std::uint8_t { classic, beginner, easy, medium, hard, expert };

/// In the order of Player.
inline constexpr std::array<std::string_view, 6> player_names{"classic", "beginner", "easy",
                                                              "medium",  "hard",     "expert"};

inline constexpr double slowest_pace = 0.2;
inline constexpr double fastest_pace = 20;

/// The pieces a second that go with a level, for when nobody has chosen a pace.
double usual_pace(Player player);

struct AutoPlayer {
  Player player = Player::classic;
  /// With none, the expert plays the strongest and the other levels the balanced one.
  std::optional<Style> style;
  double pieces_per_second = 1.5;
  /// Breaks ties between equal moves, so that two bots with the same pieces do not play one game.
  std::uint32_t temperament = 0;
  /// Replaces the level's own. The classic player does not search.
  std::optional<Budget> budget;
  Blindness blindness;

  friend bool operator==(const AutoPlayer&, const AutoPlayer&) = default;
};

/// From a name such as `medium` or `medium:spins`, at that level's pace.
std::optional<AutoPlayer> auto_player_named(std::string_view name);
std::string name_of(const AutoPlayer& auto_player);
/// The names that auto_player_named() takes, in words, for an error message.
std::string auto_player_choices();

Effort effort_of(const AutoPlayer& auto_player);

/// How often a level slips as a person does, in pieces out of a thousand.
struct Slips {
  int misdrops = 0;    ///< The piece lands a column or a turn away from where it was meant to.
  int hesitations = 0; ///< The piece takes far longer, and the next few make up for it.
};

Slips slips_of(Player player);

} // namespace linefall::ai
