// Draws one board at any size: its well, stack, ghost, piece and garbage meter.
#pragma once

#include "engine/view.hpp"
#include "game/render/canvas.hpp"

namespace linefall::game {

/// The rows above the well that are shown, but in a crowd.
inline constexpr int headroom = 2;

inline constexpr float ghost_alpha = 0.25F;

/// Below `full`, nothing is drawn over a stack. With `none`, nothing is drawn beside it either.
enum class EffectsLevel : std::uint8_t { none, low, full };

/// The moment that is drawn, and the player's wishes for how.
struct Look {
  Millis now{};
  Palette palette;
  bool moving = true; ///< False for reduced motion.
  EffectsLevel effects = EffectsLevel::full;
  float ghost = 1; ///< How strong it is, as a share of the usual.
  float grid = 1;  ///< The same.

  bool may_cover_stack() const { return effects == EffectsLevel::full; }
};

/// Where a well is in the window.
struct Well {
  Rect rect;
  float cell = 0;
  int rows_above = headroom;

  int shown_rows() const { return well_height + rows_above; }

  /// Smaller wells are drawn in flat colour, with no ghost or grid.
  bool detailed() const { return cell >= 9; }

  float wall() const { return std::ceil(cell / 16); }
  Point point(Point cells) const {
    return {rect.x + cells.x * cell, rect.bottom() - cells.y * cell};
  }
  Rect square(Cell at) const {
    return {rect.x + real(at.x) * cell, rect.bottom() - real(at.y + 1) * cell, cell, cell};
  }

  /// Outside the left wall.
  Rect meter() const {
    const float width = std::ceil(cell * 0.36F);
    return {rect.x - 2 * wall() - width, rect.y, width, rect.h};
  }

  /// All that it draws on.
  Rect extent() const {
    return {meter().x, rect.y - real(rows_above) * cell, rect.right() + wall() - meter().x,
            rect.h + real(rows_above) * cell + wall()};
  }
};

/// The stack, with the garbage that is coming, is near the top.
bool in_danger(const BoardView& view);

void draw_well(Canvas& canvas, const Well& well, const BoardView& view, const Rules& rules,
               Colour walls, const Look& look);

} // namespace linefall::game
