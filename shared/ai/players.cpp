#include "ai/players.hpp"

namespace linefall::ai {
namespace {

struct Level {
  double pace = 0;
  Effort effort;
};

// In the order of Player.
constexpr std::array<Level, player_names.size()> levels{{
    {.pace = Style{}.pieces_per_second},
    {.pace = 0.5, .effort = {.budget = {100}, .previews = 0, .whim = 8 * one_row}},
    {.pace = 0.8, .effort = {.budget = {300}, .previews = 1, .whim = 4 * one_row}},
    {.pace = 1.3, .effort = {.budget = {300}, .previews = 1, .whim = 2 * one_row}},
    {.pace = 2, .effort = {.budget = {3000}, .previews = 3, .whim = one_row / 2}},
    {.pace = 3,
     .effort = {.budget = {100'000}, .guesses = 4, .guessed_plies = 3, .whim = one_row / 16}},
}};

} // namespace

std::optional<Player> player_from_name(std::string_view name) {
  const auto found = std::ranges::find(player_names, name);
  if (found == player_names.end()) {
    return std::nullopt;
  }
  return static_cast<Player>(found - player_names.begin());
}

double usual_pace(Player player) {
  return levels[index_of(player)].pace;
}

Effort effort_of(const Style& style) {
  Effort effort = levels[index_of(style.player)].effort;
  effort.budget = style.budget.value_or(effort.budget);
  effort.seed = style.temperament;
  return effort;
}

} // namespace linefall::ai
