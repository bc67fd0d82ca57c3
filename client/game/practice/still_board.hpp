// A board that is looked at and not played: in a review, on a fumen's page, or being painted.
#pragma once

#include "game/play/outlines.hpp"
#include "game/ui/ui.hpp"
#include "practice/hand.hpp"

namespace linefall::game {

struct StillBoard {
  Stack stack;
  PendingGarbage pending;
  std::vector<ShownOutline> outlines;
  Millis time{}; ///< Tells which of `pending` is ripe.
};

/// As large as fits. Returns where its well is.
Well draw_still_board(Ui& ui, const Rect& area, const StillBoard& board, const Look& look);

/// The held piece, the piece in play and the previews, in one line.
void draw_hand(Ui& ui, Rect line, const practice::Hand& hand, Palette palette);

/// The bottom rows of a stack and its outlines, small, for a list.
void draw_thumbnail(Canvas& canvas, const Rect& box, const Stack& stack,
                    std::span<const coach::Outline> outlines, Palette palette);

} // namespace linefall::game
