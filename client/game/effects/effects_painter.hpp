// Draws a board's effects, and the attacks that fly between boards. With reduced motion, what only
// moves is left out, and what says something is shown standing still.
#pragma once

#include "game/effects/board_effects.hpp"
#include "game/render/well.hpp"

namespace linefall::game {

/// A crowd is kept quiet, so that it does not pull the eye from the board that matters.
enum class Presence : std::uint8_t { full, crowd };

/// Trails, shimmer, flash, particles, pop-ups and the banner. All lie over the stack, so they show
/// only with full effects.
void draw_effects(Canvas& canvas, const Well& well, const BoardEffects& effects, const Look& look,
                  Presence presence = Presence::full);

/// From the top of `area`, with its main line at the style's size. Lines that do not fit are left
/// out.
void draw_callout(Canvas& canvas, Rect area, const Callout& callout, TextStyle style,
                  const Look& look);

struct FlightPath {
  Span span;
  Point from;
  Point to;
  int rows = 0;
  float size = 0;
  Colour colour;
  bool labelled = false; ///< With its number of rows.
};

void draw_flight(Canvas& canvas, const FlightPath& flight, const Look& look);

} // namespace linefall::game
