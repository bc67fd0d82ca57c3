// The words that a board shows for a while: callouts, notes and the overlay. With full effects some
// lie over the well. Otherwise they keep clear of the stack.
#pragma once

#include "game/play/layout.hpp"
#include "game/play/scene.hpp"
#include "game/ui/ui.hpp"

namespace linefall::game {

/// The one line that takes the plate's place, for a board that has no column for its callouts and
/// may not have them on its well. Empty for none.
SceneNote line_for_plate(const Scene& scene, const SceneBoard& board,
                         const BoardLayout& board_layout, const Look& look);

/// A board's callout, and the scene's notes if it is the first board.
void draw_board_text(Ui& ui, const Scene& scene, const SceneBoard& board,
                     const BoardLayout& board_layout, const Look& look);

/// The scene's overlay, if it has one.
void draw_overlay(Ui& ui, const Scene& scene, const Well& well, const Look& look);

} // namespace linefall::game
