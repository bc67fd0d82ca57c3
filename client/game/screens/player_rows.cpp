#include "game/screens/player_rows.hpp"

#include "game/render/wording.hpp"

namespace linefall::game {
namespace {

/// In the order of ai::Player.
constexpr std::array<std::string_view, ai::player_names.size()> player_blurbs{
    "Keeps its stack flat, with no hold and no spins. It rarely attacks.",
    "Sees two pieces ahead. It often hesitates and misdrops.",
    "Sees two pieces ahead, and chooses with more care.",
    "Sees three pieces ahead, and makes some mistakes.",
    "Sees every preview, and never misdrops.",
    "Full strength: it plans past the previews.",
};

/// In the order of ai::Style.
constexpr std::array<std::string_view, ai::style_names.size()> style_blurbs{
    "Plays for whatever the rules reward most.",
    "Mixes spins, quads and short combos, as most people do.",
    "Builds T-spins, and keeps back-to-back going.",
    "Stacks flat beside a well, and clears four lines at once.",
    "Keeps its stack low, and digs through what you send.",
    "Builds a wide well, and then clears with every piece.",
};

std::vector<std::string> labels_of(std::span<const std::string_view> names) {
  std::vector<std::string> labels(names.size());
  std::ranges::transform(names, labels.begin(), capitalised);
  return labels;
}

} // namespace

void style_row(Ui& ui, List& list, ai::AutoPlayer& auto_player) {
  if (auto_player.player == ai::Player::classic) {
    return;
  }
  int style = static_cast<int>(ai::effort_of(auto_player).style);
  if (choice_row(ui, list.row(), "Style", style, labels_of(ai::style_names))) {
    auto_player.style = static_cast<ai::Style>(style);
  }
  ui.hint(style_blurbs[style]);
}

void player_rows(Ui& ui, List& list, ai::AutoPlayer& auto_player, bool styles) {
  int player = static_cast<int>(auto_player.player);
  if (choice_row(ui, list.row(), "Player", player, labels_of(ai::player_names))) {
    auto_player.player = static_cast<ai::Player>(player);
    auto_player.pieces_per_second = ai::usual_pace(auto_player.player);
  }
  ui.hint(player_blurbs[player]);
  if (styles) {
    style_row(ui, list, auto_player);
  }
  pace_row(ui, list.row(), auto_player.pieces_per_second);
  ui.hint("A newcomer places under 1, and a strong player 2 or 3.");
}

} // namespace linefall::game
