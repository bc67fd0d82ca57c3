#include "game/screens/player_rows.hpp"

#include "game/render/wording.hpp"

namespace linefall::game {
namespace {

/// In the order of ai::Player.
constexpr std::array<std::string_view, ai::player_names.size()> player_blurbs{
    "Keeps its stack flat, with no hold and no spins. It rarely attacks.",
    "Slow, sees no previews, and makes many mistakes.",
    "Plans one piece ahead, and makes many mistakes.",
    "Plans one piece ahead, and makes some mistakes.",
    "Plans three pieces ahead, and seldom slips.",
    "Full strength: it plans past the previews.",
};

} // namespace

void player_rows(Ui& ui, List& list, const std::vector<std::string>& offered, int& player,
                 double& pieces_per_second) {
  std::vector<std::string> labels(offered.size());
  std::ranges::transform(offered, labels.begin(), capitalised);
  const bool changed = choice_row(ui, list.row(), "Player", player, labels);
  if (const auto known = ai::player_from_name(offered[player])) {
    ui.hint(player_blurbs[index_of(*known)]);
    pieces_per_second = changed ? ai::usual_pace(*known) : pieces_per_second;
  }
  pace_row(ui, list.row(), pieces_per_second);
  ui.hint("A newcomer places under 1, and a strong player 2 or 3.");
}

} // namespace linefall::game
