#include "game/play/crowd_layout.hpp"

#include <utility>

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

  int columns_in(const Rect& area) const { return std::max(static_cast<int>(area.w / width()), 0); }
  int rows_in(const Rect& area) const { return std::max(static_cast<int>(area.h / height()), 0); }
};

/// How many boards each area gets, when they take turns. Empty if some are left over.
std::vector<int> shares_of(const std::vector<Rect>& areas, int boards, const Slot& slot) {
  std::vector<int> shares(areas.size());
  for (int before = 0; boards > 0 && std::exchange(before, boards) != boards;) {
    for (std::size_t index = 0; index < areas.size() && boards > 0; ++index) {
      if (shares[index] < slot.columns_in(areas[index]) * slot.rows_in(areas[index])) {
        ++shares[index];
        --boards;
      }
    }
  }
  return boards > 0 ? std::vector<int>{} : shares;
}

void add_grid(std::vector<BoardLayout>& all, const Rect& area, int boards, const Slot& slot) {
  const int columns = (boards + slot.rows_in(area) - 1) / slot.rows_in(area);
  const int rows = (boards + columns - 1) / columns;
  const Point pitch{std::floor(std::min(area.w / real(columns), slot.width() * 1.2F)),
                    std::floor(std::min(area.h / real(rows), slot.height() * 1.1F))};
  const Rect grid = area.centred(pitch.x * real(columns), pitch.y * real(rows));
  for (int index = 0; index < boards; ++index) {
    const auto [row, column] = std::div(index, columns);
    all.push_back(board_layout_in(
        {grid.x + pitch.x * real(column), grid.y + pitch.y * real(row), pitch.x, pitch.y},
        slot.well, slot.plate));
  }
}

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

std::vector<BoardLayout> lay_out_crowd_in(const std::vector<Rect>& areas, int boards,
                                          float largest_cell, const Scale& px) {
  std::vector<BoardLayout> all;
  for (int cell = std::max(static_cast<int>(largest_cell), 1);
       boards > 0 && cell > 0 && all.empty(); --cell) {
    const Slot slot{real(cell), px};
    const std::vector<int> shares = shares_of(areas, boards, slot);
    for (std::size_t index = 0; index < shares.size(); ++index) {
      if (shares[index] > 0) {
        add_grid(all, areas[index], shares[index], slot);
      }
    }
  }
  return all;
}

} // namespace linefall::game
