#include "game/screens/player_rows.hpp"

#include "game/render/wording.hpp"
#include "game/state/sparring.hpp"

namespace linefall::game {
namespace {

/// In the order of ai::Player.
constexpr std::array<std::string_view, ai::player_names.size()> player_blurbs{
    translatable("Keeps its stack flat, with no hold and no spins. It rarely attacks."),
    translatable("Sees two pieces ahead. It often hesitates and misdrops."),
    translatable("Sees two pieces ahead, and chooses with more care."),
    translatable("Sees three pieces ahead, and makes some mistakes."),
    translatable("Sees every preview, and never misdrops."),
    translatable("Full strength: it plans past the previews."),
};

/// In the order of ai::Style.
constexpr std::array<std::string_view, ai::style_names.size()> style_blurbs{
    translatable("Plays for whatever the rules reward most."),
    translatable("Mixes spins, quads and short combos, as most people do."),
    translatable("Builds T-spins, and keeps back-to-back going."),
    translatable("Stacks flat beside a well, and clears four lines at once."),
    translatable("Keeps its stack low, and digs through what you send."),
    translatable("Builds a wide well, and then clears with every piece."),
};

/// Draws nothing for the classic player, which has no styles.
void style_row(Ui& ui, List& list, ai::AutoPlayer& auto_player) {
  if (auto_player.player == ai::Player::classic) {
    return;
  }
  int style = static_cast<int>(ai::effort_of(auto_player).style);
  if (choice_row(ui, list.row(), tr("Style"), style, translated(style_titles))) {
    auto_player.style = static_cast<ai::Style>(style);
  }
  ui.hint(tr(style_blurbs[style]));
}

} // namespace

void player_rows(Ui& ui, List& list, ai::AutoPlayer& auto_player, bool styles) {
  int player = static_cast<int>(auto_player.player);
  if (choice_row(ui, list.row(), tr_in("bot's level", "Player"), player,
                 translated(player_titles))) {
    auto_player.player = static_cast<ai::Player>(player);
    auto_player.pieces_per_second = ai::usual_pace(auto_player.player);
  }
  ui.hint(tr(player_blurbs[player]));
  if (styles) {
    style_row(ui, list, auto_player);
  }
  pace_row(ui, list.row(), auto_player.pieces_per_second);
  ui.hint(tr("A newcomer places under 1, and a strong player 2 or 3."));
}

} // namespace linefall::game
