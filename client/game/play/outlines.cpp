#include "game/play/outlines.hpp"

#include "game/render/tiles.hpp"

#include <algorithm>
#include <ranges>

namespace linefall::game {
namespace {

/// Along the sides that the cell does not share with another of its piece.
void draw_outer_sides(Canvas& canvas, const Well& well, const Cells& cells, Cell cell,
                      Colour colour) {
  const float thickness = std::max(std::round(well.cell / 11), 1.0F);
  const auto open = [&](Cell step) { return std::ranges::count(cells, cell + step) == 0; };
  Rect square = well.square(cell);
  for (const auto& [step, side] : {std::pair{Cell{0, 1}, Rect{square}.cut_top(thickness)},
                                   {Cell{0, -1}, Rect{square}.cut_bottom(thickness)},
                                   {Cell{-1, 0}, Rect{square}.cut_left(thickness)},
                                   {Cell{1, 0}, Rect{square}.cut_right(thickness)}}) {
    if (open(step)) {
      canvas.fill(side, colour);
    }
  }
}

/// The one with the most neighbours, which is the middle of the piece.
Cell cell_for_number(const Cells& cells) {
  return *std::ranges::max_element(cells, {}, [&](Cell cell) {
    return std::ranges::count_if(cells, [&](Cell other) {
      return std::abs(other.x - cell.x) + std::abs(other.y - cell.y) == 1;
    });
  });
}

} // namespace

std::vector<ShownOutline> outlines_of(const ai::Situation& situation,
                                      std::span<const ai::Move> line, std::size_t most) {
  std::vector<ShownOutline> outlines;
  for (const coach::PlannedMove& move :
       coach::plan_of(situation, line.first(std::min(most, line.size())))) {
    outlines.push_back({move.outline, static_cast<int>(outlines.size()) + 1});
  }
  return outlines;
}

void draw_outlines(Canvas& canvas, const Well& well, std::span<const ShownOutline> outlines,
                   Palette palette) {
  for (std::size_t index = outlines.size(); index-- > 0;) {
    const auto& [outline, number, solid] = outlines[index];
    const Colour colour = colour_of(outline.piece, palette);
    const float strength = number > 1 ? 0.55F : 1;
    for (const Cell cell : outline.cells) {
      if (cell.y >= well.shown_rows()) {
        continue;
      }
      if (solid) {
        draw_tile(canvas, well.square(cell), tile_of(outline.piece), palette);
      } else {
        canvas.fill(well.square(cell), faded(colour, (number == 1 ? 0.34F : 0.16F) * strength));
      }
      draw_outer_sides(canvas, well, outline.cells, cell,
                       solid ? theme::white : faded(colour, strength));
    }
    if (const Cell middle = cell_for_number(outline.cells);
        number > 0 && !solid && middle.y < well.shown_rows()) {
      canvas.text(std::to_string(number), well.square(middle),
                  {std::round(well.cell * 0.7F), theme::text, Face::display, Align::centre});
    }
  }
}

} // namespace linefall::game
