#include "game/play/layout.hpp"

#include "game/play/compact_layout.hpp"
#include "game/play/crowd_layout.hpp"

namespace linefall::game {
namespace {

class PlayPlanner {
public:
  PlayPlanner(const Viewport& viewport, const PlayShape& shape)
      : px_{viewport}, area_{shape.area_in(viewport).inset(px_(12), px_(10))},
        boards_{shape.boards}, previews_{shape.previews}, breakpoint_{breakpoint_for(
                                                              viewport.apparent_size().x)},
        column_{px_(boards_ == 1 ? 168 : 124)}, gap_{px_(boards_ == 1 ? 16 : 8)}, plate_{px_(34)} {}

  PlayLayout plan() {
    const int columns = static_cast<int>(breakpoint_);
    if (boards_ == 2) {
      plan_duel(columns);
    } else {
      const float cell = largest_cell(room_for_main(columns), area_.h - plate_);
      const Rect middle = row_of(width_of(cell, columns), cell);
      add_main(middle, cell);
      for (const BoardLayout& board_layout :
           lay_out_crowd(area_, middle.inset(-gap_, 0), boards_ - 1, cell, px_)) {
        layout_.board_layouts.push_back(board_layout);
      }
    }
    return layout_;
  }

private:
  float sides(int columns) const { return real(columns) * (column_ + gap_); }
  float width_of(float cell, int columns) const {
    return well_of(cell).extent().w + sides(columns);
  }

  float room_for_main(int columns) const {
    const float all = area_.w - sides(columns);
    return boards_ == 1 ? all : std::max(area_.w / 2 - sides(columns), all * 0.42F);
  }

  /// Columns may be taller than a small board.
  Rect row_of(float width, float cell) const {
    const float least = px_(620);
    return area_.centred(width,
                         std::min(std::max(well_of(cell).extent().h + plate_, least), area_.h));
  }

  /// The rival's columns give way before the two boards get much smaller.
  void plan_duel(int columns) {
    const float least_between = px_(16);
    const auto cell_with = [&](int rivals) {
      return largest_cell((area_.w - sides(columns + rivals) - least_between) / 2,
                          area_.h - plate_);
    };
    int rivals = breakpoint_ == Breakpoint::wide ? 2 : 0;
    while (cell_with(rivals) < 0.88F * cell_with(0)) {
      --rivals;
    }
    const float cell = cell_with(rivals);
    const float both = width_of(cell, columns) + width_of(cell, rivals);
    Rect row = row_of(std::min(both + px_(72), area_.w), cell);
    add_main(row.cut_left(width_of(cell, columns)), cell);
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
    board_layout.hold = column.cut_top(px_(column.h > px_(400) ? 92 : 70), px_(12));
    column.cut_bottom(column.h > px_(300) ? plate_ : 0);
    board_layout.stats = column.cut_bottom(std::min(px_(270), column.h), px_(8));
    board_layout.callouts = column.h >= px_(100) ? column : Rect{};
  }

  void fill_right(BoardLayout& board_layout, Rect column) {
    Rect head = column.cut_top(head_for(board_layout.well.cell));
    layout_.status = head.cut_bottom(px_(28));
    if (breakpoint_ == Breakpoint::medium) {
      layout_.logo = head.cut_bottom(px_(30));
    }
    for (Rect* button : {&layout_.menu_button, &layout_.round_button, &layout_.auto_button}) {
      *button = column.cut_bottom(px_(32), px_(6));
    }
    if (breakpoint_ == Breakpoint::wide && column.h >= px_(300)) {
      layout_.controls = column.cut_bottom(px_(172), px_(6));
    }
    if (previews_ > 0) {
      board_layout.previews =
          column.cut_top(std::min(px_(36) + real(previews_) * px_(56), column.h));
    }
  }

  void add_main(Rect area, float cell) {
    const Rect right = area.cut_right(column_, gap_);
    Rect left = breakpoint_ == Breakpoint::wide ? area.cut_left(column_, gap_) : Rect{};
    BoardLayout board_layout = board_layout_under_head(area, cell);
    if (!left.empty()) {
      Rect head = left.cut_top(head_for(cell));
      layout_.help = head.cut_bottom(px_(28));
      layout_.logo = head.cut_bottom(px_(32));
      fill_left(board_layout, left);
    }
    fill_right(board_layout, right);
    layout_.board_layouts.push_back(board_layout);
  }

  void add_rival(Rect area, float cell, int columns) {
    const Rect right = columns >= 1 ? area.cut_right(column_, gap_) : Rect{};
    Rect left = columns >= 2 ? area.cut_left(column_, gap_) : Rect{};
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
  Rect area_;
  int boards_;
  int previews_;
  Breakpoint breakpoint_;
  float column_;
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
  return shape.touch || breakpoint_for(viewport.apparent_size().x) == Breakpoint::narrow
             ? lay_out_compact(viewport, shape)
             : PlayPlanner{viewport, shape}.plan();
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
