// The screens of practice and review, as they are known to each other.
#pragma once

#include "coach/review.hpp"
#include "game/state/context.hpp"
#include "game/ui/page.hpp"

namespace linefall::game {

/// The player's own board, as they left it.
ScreenPointer practice_board_screen(Context& context);
/// A board that is saved only if the player asks. `origin` says what it shows.
ScreenPointer scratch_board_screen(practice::Board board, std::string origin);

/// What a board's menu can ask of the screen beneath it.
struct BoardTools {
  practice::Board& board;
  std::function<void(Context&, Control)> obey;
  std::function<void(Context&)> keep; ///< Empty for the saved board.
};
ScreenPointer board_menu_screen(BoardTools tools);
ScreenPointer board_rules_screen(practice::Board& board);
ScreenPointer paint_screen(practice::Board& board);

ScreenPointer paste_fumen_screen();
/// Two buttons in a row. `pages` is called when one is chosen.
void draw_copy_buttons(Context& context, Ui& ui, const Rect& row, std::string_view copy_label,
                       std::string_view link_label,
                       const std::function<std::vector<practice::FumenPage>()>& pages);

ScreenPointer drills_screen(Context& context);
/// One drill is dealt again and again. Several are a lesson, and are done once each, in order.
void start_drills(Context& context, std::vector<practice::Drill> drills);

/// The review's worst moves, to be played again. It must have one.
ScreenPointer puzzles_screen(const coach::Review& review);

ScreenPointer sprint_tools_screen();
ScreenPointer sparring_screen();

/// Another for each call.
Seed fresh_seed(const Context& context);

} // namespace linefall::game
