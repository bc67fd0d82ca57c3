#include "ai/players.hpp"

#include <algorithm>
#include <span>

namespace linefall::ai {
namespace {

struct Level {
  double pace = 0;
  Effort effort;
  Slips slips;
};

// In the order of Player. A tenth more pace is worth about 100 Elo, so the paces are close.
constexpr std::array<Level, player_names.size()> levels{{
    {.pace = AutoPlayer{}.pieces_per_second},
    {.pace = 1.3,
     .effort = {.budget = {400}, .previews = 2, .whim = 2 * one_row},
     .slips = {.misdrops = 26, .hesitations = 120}},
    {.pace = 1.45,
     .effort = {.budget = {900}, .previews = 2, .whim = one_row},
     .slips = {.misdrops = 17, .hesitations = 90}},
    {.pace = 1.5,
     .effort = {.budget = {4000}, .previews = 3, .whim = one_row / 2},
     .slips = {.misdrops = 7, .hesitations = 60}},
    {.pace = 1.5,
     .effort = {.budget = {40'000}, .whim = one_row / 5},
     .slips = {.hesitations = 30}},
    {.pace = 1.5,
     .effort = {.budget = {100'000}, .guesses = 4, .guessed_plies = 3, .whim = one_row / 16}},
}};

std::string listed(std::span<const std::string_view> names) {
  std::string list;
  for (const std::string_view name : names) {
    list += list.empty() ? "" : (name == names.back() ? " or " : ", ");
    list += name;
  }
  return list;
}

} // namespace

double usual_pace(Player player) {
  return levels[index_of(player)].pace;
}

std::optional<AutoPlayer> auto_player_named(std::string_view name) {
  const std::size_t colon = name.find(':');
  const auto player = enum_named<Player>(player_names, name.substr(0, colon));
  if (!player) {
    return std::nullopt;
  }
  AutoPlayer auto_player{.player = *player, .pieces_per_second = usual_pace(*player)};
  if (colon == std::string_view::npos) {
    return auto_player;
  }
  auto_player.style = enum_named<Style>(style_names, name.substr(colon + 1));
  return auto_player.style && player != Player::classic ? std::optional{auto_player} : std::nullopt;
}

std::string name_of(const AutoPlayer& auto_player) {
  std::string name{player_names[index_of(auto_player.player)]};
  if (auto_player.style && auto_player.player != Player::classic) {
    name.append(":").append(style_names[index_of(*auto_player.style)]);
  }
  return name;
}

std::string auto_player_choices() {
  return listed(player_names) + "; a level may have a style, as in medium:spins (" +
         listed(style_names) + ")";
}

Effort effort_of(const AutoPlayer& auto_player) {
  Effort effort = levels[index_of(auto_player.player)].effort;
  effort.budget = auto_player.budget.value_or(effort.budget);
  effort.seed = auto_player.temperament;
  effort.style = auto_player.style.value_or(auto_player.player == Player::expert ? Style::strongest
                                                                                 : Style::balanced);
  return effort;
}

Slips slips_of(Player player) {
  return levels[index_of(player)].slips;
}

} // namespace linefall::ai
