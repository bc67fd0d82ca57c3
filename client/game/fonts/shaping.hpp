// Turns a cluster of text into glyphs in their places. FriBidi orders it, and HarfBuzz shapes it.
#pragma once

#include "game/fonts/typefaces.hpp"
#include "game/render/geometry.hpp"

namespace linefall::game {

struct PlacedGlyph {
  Typeface* typeface = nullptr;
  unsigned id = 0;
  Point at; ///< From the start of the baseline, in pixels, with y upwards.
};

struct ShapedText {
  std::vector<PlacedGlyph> glyphs; ///< From left to right.
  std::vector<Edges> edges;        ///< Of each grapheme.
  float advance = 0;
};

ShapedText shape(const Cluster& cluster, Typefaces& typefaces);

} // namespace linefall::game
