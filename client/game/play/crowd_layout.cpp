#include "game/play/crowd_layout.hpp"

namespace linefall::game {
namespace {

/// The room that one board of a crowd takes.
struct Slot {
  Well well;
  float plate = 0;

  Slot(float cell, const Scale& px) : well{well_of(cell)} {
    well.rows_above = 1;
    if (well.rect.w >= px(48)) {
      plate = px(cell < px(9) ? 16 : 24);
    }
  }

  /// The garbage meter is gap enough between small boards.
  float width() const { return well.extent().w + (well.detailed() ? well.cell : 0); }
  float height() const { return well.extent().h + plate; }
};

} // namespace

std::vector<BoardLayout> lay_out_crowd(const Rect& area, const Rect& middle, int boards,
                                       float largest_cell, const Scale& px) {
  if (boards == 0) {
    return {};
  }
  const int each_side = (boards + 1) / 2;
  const float width = std::min(middle.x - area.x, area.right() - middle.right());
  Slot slot{largest_cell, px};
  const auto most_columns = [&] { return static_cast<int>(width / slot.width()); };
  const auto most_rows = [&] { return static_cast<int>(area.h / slot.height()); };
  while (slot.well.cell > 1 && most_columns() * most_rows() < each_side) {
    slot = {slot.well.cell - 1, px};
  }
  const int columns = (each_side + most_rows() - 1) / most_rows();
  const int rows = (each_side + columns - 1) / columns;
  const Point pitch{std::floor(std::min(width / real(columns), slot.width() * 1.2F)),
                    std::floor(std::min(area.h / real(rows), slot.height() * 1.1F))};
  std::vector<BoardLayout> board_layouts;
  for (int index = 0; index < boards; ++index) {
    // Columns differ by one board at most, and the fuller ones are nearer the middle.
    const auto [row, column] = std::div(index / 2, columns);
    const int on_this_side = index % 2 == 0 ? each_side : boards / 2;
    const int in_column = (on_this_side - column + columns - 1) / columns;
    const float top = area.centred(0, pitch.y * real(in_column)).y;
    const float out = pitch.x * real(column);
    const float x = index % 2 == 0 ? middle.right() + out : middle.x - out - pitch.x;
    board_layouts.push_back(
        board_layout_in({x, top + pitch.y * real(row), pitch.x, pitch.y}, slot.well, slot.plate));
  }
  return board_layouts;
}

} // namespace linefall::game
