// Where everything on the play screen goes, from the window's size and the number of boards.
#pragma once

#include "game/render/well.hpp"

namespace linefall::game {

/// Narrow has on-screen buttons, medium has slim columns, and wide has the list of controls too.
enum class Breakpoint : std::uint8_t { narrow, medium, wide };

constexpr Breakpoint breakpoint_for(float width) {
  if (width > 900) {
    return Breakpoint::wide;
  }
  return width > 600 ? Breakpoint::medium : Breakpoint::narrow;
}

/// A board and what belongs to it. What has no room is an empty rectangle.
struct BoardLayout {
  Well well;
  Rect plate; ///< Under the well: the name, or the goal and the clock.
  Rect hold;
  Rect previews;
  Rect stats;
  Rect callouts;
};

struct PlayLayout {
  /// The first is the player's own, or the one that a spectator follows.
  std::vector<BoardLayout> board_layouts;

  Rect logo;
  Rect help;
  Rect status;
  Rect controls;
  Rect auto_button;
  Rect round_button; ///< Restart, targeting or the next board.
  Rect menu_button;
  std::vector<Rect> pad;   ///< The on-screen buttons, in two rows of four.
  Rect boards_area;        ///< Where gestures count. Only a compact layout has it.
  Rect area;               ///< All that the layout was given.
  Rect feed;               ///< Who beat whom.
  std::vector<Rect> spare; ///< Places that nothing uses, for toasts.
};

enum class Viewer : std::uint8_t { player, spectator };

/// Room to leave free at the window's edges.
struct Margins {
  float foot = 0;
  float head = 0;
  float right = 0;
};

/// What the play screen has to show.
struct PlayShape {
  int boards = 1;
  int previews = 0;
  Viewer viewer = Viewer::player;
  bool touch = false;
  bool gestures = false; ///< A finger needs no buttons to move the piece.
  bool minimal =
      false; ///< No logo, list of controls or buttons, but for those that a finger needs.
  bool feed = false;
  int dropped = 0; ///< Boards that have left a crowd. The first board stays as it was with them.
  Margins margins;

  Rect area_in(const Viewport& viewport) const {
    return {0, margins.head, viewport.size.x - margins.right,
            viewport.size.y - margins.head - margins.foot};
  }
  Breakpoint breakpoint_in(const Viewport& viewport) const {
    return breakpoint_for(area_in(viewport).w / viewport.density);
  }
  bool has_pad() const { return viewer == Viewer::player && (touch ? !gestures : !minimal); }
};

PlayLayout lay_out_play(const Viewport& viewport, const PlayShape& shape);

/// The largest cell whose board fits.
float largest_cell(float width, float height);

constexpr Well well_of(float cell) {
  return {.rect = {0, 0, field_width * cell, well_height * cell}, .cell = cell};
}

/// A board with its plate, in the middle of `area`.
BoardLayout board_layout_in(const Rect& area, Well well, float plate);

Well largest_well_in(const Rect& area);

} // namespace linefall::game
