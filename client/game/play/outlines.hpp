// Pieces that are drawn over a well without being in it: targets, plans and moves under review.
#pragma once

#include "coach/plan.hpp"
#include "game/render/well.hpp"

namespace linefall::game {

struct ShownOutline {
  coach::Outline outline;
  int number = 0;     ///< Its place in a plan, from 1.
  bool solid = false; ///< Made of blocks, with a white edge.
};

/// The first `most` moves, numbered.
std::vector<ShownOutline> outlines_of(const ai::Situation& situation,
                                      std::span<const ai::Move> line, std::size_t most);

void draw_outlines(Canvas& canvas, const Well& well, std::span<const ShownOutline> outlines,
                   Palette palette);

} // namespace linefall::game
