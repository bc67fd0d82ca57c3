// A line chart of how boards progressed through a round.
#pragma once

#include "game/settings/records.hpp"
#include "game/ui/ui.hpp"

namespace linefall::game {

struct Series {
  std::string name;
  const Course* course = nullptr;
  Colour colour;
};

/// The first series is the one that matters most: it is filled, and drawn on top.
void draw_chart(Ui& ui, const Rect& rect, std::string_view caption, std::span<const Series> series);

} // namespace linefall::game
