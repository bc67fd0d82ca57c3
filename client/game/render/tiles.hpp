// The blocks that pieces are made of, and the logo.
#pragma once

#include "game/render/canvas.hpp"

namespace linefall::game {

/// As a share of a tile's side.
constexpr float corner_radius(Skin skin) {
  constexpr std::array radii{0.13F, 0.0F, 0.18F, 0.22F};
  return radii[index_of(skin)];
}

/// `square` is in whole pixels. With the colour-blind palette each piece also has its own mark.
void draw_tile(Canvas& canvas, const Rect& square, Tile tile, Palette palette,
               Colour tint = theme::white);

/// A piece as it spawns, centred in `box`. It is made of `tile`, which may be another's.
void draw_piece(Canvas& canvas, const Rect& box, float cell, Piece piece, Tile tile,
                Palette palette);

/// The name over a line of the seven colours, as large as fits.
void draw_logo(Canvas& canvas, const Rect& box, Align align);

} // namespace linefall::game
