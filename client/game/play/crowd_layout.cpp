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

/// The boards on one side of the middle. Its columns differ by one board at most, and the fuller
/// ones are nearer the middle.
struct CrowdSide {
  CrowdSide(const Rect& side, int count, const Slot& slot) : area{side}, boards{count} {
    const int most_rows = std::max(slot.rows_in(area), 1);
    columns = std::max((boards + most_rows - 1) / most_rows, 1);
    const int rows = std::max((boards + columns - 1) / columns, 1);
    pitch = {std::floor(std::min(area.w / real(columns), slot.width() * 1.2F)),
             std::floor(std::min(area.h / real(rows), slot.height() * 1.1F))};
  }

  /// With x counted outwards from the middle. Columns are centred on `middle_y` where they can be.
  Rect place_of(int index, float middle_y) const {
    const auto [row, column] = std::div(index, columns);
    const int in_column = (boards - column + columns - 1) / columns;
    const float height = pitch.y * real(in_column);
    const float top = std::min(std::floor(middle_y - height / 2), area.bottom() - height);
    return {pitch.x * real(column), top + pitch.y * real(row), pitch.x, pitch.y};
  }

  Rect area;
  int boards = 0;
  int columns = 1;
  Point pitch;
};

} // namespace

std::vector<BoardLayout> lay_out_crowd(const Rect& left, const Rect& right, int boards,
                                       float largest_cell, const Scale& px) {
  if (boards == 0) {
    return {};
  }
  Slot slot{largest_cell, px};
  const auto room_in = [&](const Rect& area) { return slot.columns_in(area) * slot.rows_in(area); };
  while (slot.well.cell > 1 && room_in(left) + room_in(right) < boards) {
    slot = {slot.well.cell - 1, px};
  }
  const int on_left = std::min(boards / 2, std::max(room_in(left), boards - room_in(right)));
  const CrowdSide left_side{left, on_left, slot};
  const CrowdSide right_side{right, boards - on_left, slot};
  std::vector<BoardLayout> board_layouts;
  board_layouts.reserve(boards);
  for (int index = 0; index < right_side.boards; ++index) {
    Rect place = right_side.place_of(index, right.centre().y);
    place.x += right.x;
    board_layouts.push_back(board_layout_in(place, slot.well, slot.plate));
    if (index < on_left) {
      place = left_side.place_of(index, right.centre().y);
      place.x = left.right() - place.right();
      board_layouts.push_back(board_layout_in(place, slot.well, slot.plate));
    }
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
