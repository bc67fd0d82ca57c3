// A player's figures on the results screen.
#pragma once

#include "game/play/sprint_tools.hpp"
#include "game/ui/ui.hpp"
#include "wire/protocol.hpp"

namespace linefall::game {

struct Figure {
  std::string_view caption;
  std::string value;
};

/// The figure that decides the race comes first.
std::vector<Figure> race_figures_of(const pb::Standing& standing, const Rules& rules);
std::vector<Figure> figures_of(const pb::Standing& standing, const Rules& rules);
std::vector<Figure> sprint_figures_of(const pb::Standing& standing, const SprintTools& sprint);

/// Its caption over its value, which is `size` high.
void draw_figure(Ui& ui, Rect box, const Figure& figure, float size);

} // namespace linefall::game
