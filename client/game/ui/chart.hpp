// A line chart of how boards progressed through a round.
#pragma once

#include "game/settings/records.hpp"
#include "game/ui/ui.hpp"

namespace linefall::game {

struct Curve {
  std::string name;
  const Course* course = nullptr;
  Colour colour;
};

/// The first curve is the one that matters most: it is filled, and drawn on top.
void draw_chart(Ui& ui, const Rect& rect, std::string_view caption, std::span<const Curve> curves);

} // namespace linefall::game
