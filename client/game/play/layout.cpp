#include "game/play/layout.hpp"

#include "game/play/compact_layout.hpp"
#include "game/play/crowd_layout.hpp"
#include "game/play/knock_outs.hpp"

namespace linefall::game {
namespace {

class PlayPlanner {
public:
  PlayPlanner(const Viewport& viewport, const PlayShape& shape)
      : px_{viewport}, shape_{shape}, area_{shape.area_in(viewport).inset(px_(12), px_(10))},
        wide_{shape.breakpoint_in(viewport) == Breakpoint::wide},
        solo_{shape.boards + shape.dropped == 1}, right_column_{px_(wide_ ? (solo_ ? 168 : 124)
                                                                          : (solo_ ? 140 : 112))},
        left_column_{wide_ ? right_column_ : px_(solo_ ? 116 : 72)},
        gap_{px_(solo_ && wide_ ? 16 : 8)}, plate_{px_(34)} {}

  PlayLayout plan() {
    if (shape_.boards + shape_.dropped == 2) {
      plan_duel();
    } else {
      plan_around_one();
    }
    return std::move(layout_);
  }

private:
  /// The first column of a board is on its right.
  float sides(int columns) const {
    return (columns >= 1 ? right_column_ + gap_ : 0) + (columns >= 2 ? left_column_ + gap_ : 0);
  }
  float width_of(float cell, int columns) const {
    return well_of(cell).extent().w + sides(columns);
  }

  /// A solo game, or a crowd.
  void plan_around_one() {
    const float all = area_.w - sides(2);
    const float room = solo_ ? all : std::max(area_.w / 2 - sides(2), all * 0.42F);
    const float cell = largest_cell(room, area_.h - plate_);
    const Rect middle = row_of(width_of(cell, 2), cell);
    const Rect right = Rect{area_}.cut_right(area_.right() - middle.right() - gap_);
    Rect left = Rect{area_}.cut_left(middle.x - area_.x - gap_);
    if (solo_) {
      layout_.spare.push_back(right);
    } else if (shape_.feed) {
      const int lines = area_.h > px_(500) ? most_feed_lines : 2;
      layout_.feed = left.cut_bottom(real(lines) * px_(feed_line_height));
    }
    layout_.board_layouts.reserve(shape_.boards);
    add_main(middle, cell);
    for (const BoardLayout& board_layout :
         lay_out_crowd(left, right, shape_.boards - 1, cell, px_)) {
      layout_.board_layouts.push_back(board_layout);
    }
  }

  /// Columns may be taller than a small board.
  Rect row_of(float width, float cell) const {
    const float least = px_(620);
    return area_.centred(width,
                         std::min(std::max(well_of(cell).extent().h + plate_, least), area_.h));
  }

  /// The rival's columns give way before the two boards get much smaller.
  void plan_duel() {
    const float least_between = px_(16);
    const auto cell_with = [&](int rivals) {
      return largest_cell((area_.w - sides(2) - sides(rivals) - least_between) / 2,
                          area_.h - plate_);
    };
    int rivals = wide_ ? 2 : 0;
    while (cell_with(rivals) < 0.88F * cell_with(0)) {
      --rivals;
    }
    const float cell = cell_with(rivals);
    const float both = width_of(cell, 2) + width_of(cell, rivals);
    Rect row = row_of(std::min(both + px_(72), area_.w), cell);
    add_main(row.cut_left(width_of(cell, 2)), cell);
    add_rival(row.cut_right(width_of(cell, rivals)), cell, rivals);
  }

  /// The height of the columns' heads, which end level with the top of the well where they can.
  float head_for(float cell) const { return std::max(px_(60), headroom * cell); }

  BoardLayout board_layout_under_head(const Rect& area, float cell) const {
    const float height = well_of(cell).extent().h + plate_;
    const float down =
        std::clamp(head_for(cell) - headroom * cell, 0.0F, std::max(area.h - height, 0.0F));
    return board_layout_in({area.x, area.y + down, area.w, height}, well_of(cell), plate_);
  }

  /// Hold at the top, figures at the bottom, and callouts between.
  void fill_left(BoardLayout& board_layout, Rect column) const {
    const bool slim = column.w < px_(100);
    board_layout.hold = column.cut_top(px_(column.h > px_(400) && !slim ? 92 : 70), px_(12));
    const float under_well = column.bottom() - board_layout.well.extent().bottom();
    column.cut_bottom(column.h > px_(300) ? std::clamp(under_well, 0.0F, column.h - px_(260)) : 0);
    const float figures = px_(slim ? 200 : (solo_ ? 310 : 270));
    board_layout.stats = column.cut_bottom(std::min(figures, column.h), px_(8));
    board_layout.callouts = column.h >= px_(100) ? column : Rect{};
  }

  void fill_right(BoardLayout& board_layout, Rect column) {
    Rect head = column.cut_top(head_for(board_layout.well.cell));
    layout_.status = head.cut_bottom(px_(28));
    if (!shape_.minimal) {
      layout_.logo = wide_ ? layout_.logo : head.cut_bottom(px_(30));
      for (Rect* button : {&layout_.menu_button, &layout_.round_button, &layout_.auto_button}) {
        *button = column.cut_bottom(px_(32), px_(6));
      }
      if (wide_ && column.h >= px_(300)) {
        layout_.controls = column.cut_bottom(px_(172), px_(6));
      }
    }
    if (shape_.previews > 0) {
      const float wanted = px_(36) + real(shape_.previews) * px_(56);
      board_layout.previews = column.cut_top(std::min(wanted, column.h), px_(8));
    }
    layout_.spare.push_back(column);
  }

  void add_main(Rect area, float cell) {
    const Rect right = area.cut_right(right_column_, gap_);
    Rect left = area.cut_left(left_column_, gap_);
    BoardLayout board_layout = board_layout_under_head(area, cell);
    Rect head = left.cut_top(head_for(cell));
    if (wide_ && !shape_.minimal) {
      layout_.help = head.cut_bottom(px_(28));
      layout_.logo = head.cut_bottom(px_(32));
    }
    fill_left(board_layout, left);
    fill_right(board_layout, right);
    layout_.board_layouts.push_back(board_layout);
  }

  void add_rival(Rect area, float cell, int columns) {
    const Rect right = columns >= 1 ? area.cut_right(right_column_, gap_) : Rect{};
    Rect left = columns >= 2 ? area.cut_left(left_column_, gap_) : Rect{};
    BoardLayout board_layout = board_layout_under_head(area, cell);
    if (!left.empty()) {
      left.cut_top(head_for(cell));
      fill_left(board_layout, left);
    }
    if (!right.empty()) {
      board_layout.previews = layout_.board_layouts.front().previews;
      board_layout.previews.x = right.x;
    }
    layout_.board_layouts.push_back(board_layout);
  }

  Scale px_;
  PlayShape shape_;
  Rect area_;
  bool wide_;
  bool solo_;
  float right_column_;
  float left_column_;
  float gap_;
  float plate_;
  PlayLayout layout_;
};

} // namespace

BoardLayout board_layout_in(const Rect& area, Well well, float plate) {
  const Rect extent = well.extent();
  const Rect place = area.centred(extent.w, extent.h + plate);
  well.rect = well.rect.moved({place.x - extent.x, place.y - extent.y});
  return {.well = well, .plate = {well.rect.x, place.bottom() - plate, well.rect.w, plate}};
}

PlayLayout lay_out_play(const Viewport& viewport, const PlayShape& shape) {
  PlayLayout layout = shape.touch || shape.breakpoint_in(viewport) == Breakpoint::narrow
                          ? lay_out_compact(viewport, shape)
                          : PlayPlanner{viewport, shape}.plan();
  layout.area = shape.area_in(viewport);
  return layout;
}

float largest_cell(float width, float height) {
  float cell = std::floor(std::min(width / field_width, height / (well_height + headroom)));
  while (cell > 1 && (well_of(cell).extent().w > width || well_of(cell).extent().h > height)) {
    --cell;
  }
  return std::max(cell, 1.0F);
}

Well largest_well_in(const Rect& area) {
  return board_layout_in(area, well_of(largest_cell(area.w, area.h)), 0).well;
}

} // namespace linefall::game
