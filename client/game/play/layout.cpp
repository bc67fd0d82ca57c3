#include "game/play/layout.hpp"

namespace linefall::game {
namespace {

Well well_of(float cell) {
  return {.rect = {0, 0, field_width * cell, well_height * cell}, .cell = cell};
}

/// The largest cell whose board fits.
float cell_for(float width, float height) {
  float cell = std::floor(std::min(width / field_width, height / (well_height + headroom)));
  while (cell > 1 && (well_of(cell).extent().w > width || well_of(cell).extent().h > height)) {
    --cell;
  }
  return std::max(cell, 1.0F);
}

/// A board with its plate, in the middle of `area`.
Station station_in(const Rect& area, float cell, float plate) {
  Well well = well_of(cell);
  const Rect extent = well.extent();
  const Rect place = area.centred(extent.w, extent.h + plate);
  well.rect = well.rect.moved({place.x - extent.x, place.y - extent.y});
  return {.well = well, .plate = {well.rect.x, place.bottom() - plate, well.rect.w, plate}};
}

class PlayPlanner {
public:
  PlayPlanner(Point window, int boards, int previews)
      : px_{window}, area_{Rect{0, 0, window.x, window.y}.inset(px_(12), px_(10))}, boards_{boards},
        previews_{previews}, breakpoint_{breakpoint_for(window.x)} {}

  PlayLayout plan(Viewer viewer) {
    if (breakpoint_ == Breakpoint::narrow) {
      cut_bars(viewer);
    }
    const float column = breakpoint_ == Breakpoint::narrow ? 0 : px_(boards_ == 1 ? 168 : 132);
    const float gap = column == 0 ? 0 : px_(boards_ == 1 ? 16 : 8);
    const float sides = (breakpoint_ == Breakpoint::wide ? 2.0F : 1.0F) * (column + gap);
    const float other_sides = breakpoint_ == Breakpoint::wide ? sides : 0;
    const float between = px_(breakpoint_ == Breakpoint::wide ? 28 : 8);
    float room = area_.w - sides;
    if (boards_ == 2) {
      room = (room - other_sides - between) / 2;
    } else if (boards_ > 2) {
      const float share = boards_ <= 9 && breakpoint_ == Breakpoint::narrow ? 0.66F : 0.5F;
      room = std::max(area_.w * share - sides, room * 0.42F);
    }
    const float cell = cell_for(room, area_.h - px_(34));
    const float board = well_of(cell).extent().w;
    const float width = board + sides + (boards_ == 2 ? between + board + other_sides : 0);
    const float height =
        std::clamp(well_of(cell).extent().h + px_(34), std::min(px_(660), area_.h), area_.h);

    Rect row = area_.centred(width, height);
    const Rect middle = row;
    add_main(row.cut_left(board + sides, between), cell, column, gap);
    if (boards_ == 2) {
      add_rival(row, cell, other_sides == 0 ? 0 : column, gap);
    } else if (boards_ > 2) {
      add_crowd(middle, between);
    }
    return layout_;
  }

private:
  /// The one column of a narrow window has bars above and below the boards.
  void cut_bars(Viewer viewer) {
    Rect top = area_.cut_top(px_(38), px_(6));
    layout_.menu_button = top.cut_right(px_(70), px_(6));
    layout_.auto_button = top.cut_right(px_(104), px_(10));
    layout_.logo = top.inset(0, px_(4));
    strip_ = area_.cut_top(px_(36), px_(2));
    layout_.status = strip_.cut_right(px_(76), px_(6));
    if (viewer == Viewer::spectator) {
      return;
    }
    const float height = std::clamp(std::round(area_.h / 11), px_(36), px_(64));
    Rect pad = area_.cut_bottom(2 * height + px_(6), px_(2));
    for (int line = 0; line < 2; ++line) {
      const Rect buttons = pad.cut_top(height, px_(6));
      for (int index = 0; index < 4; ++index) {
        layout_.pad.push_back(buttons.column(index, 4, px_(6)));
      }
    }
  }

  /// Hold at the top, figures at the bottom, and callouts between.
  void fill_left(Station& station, Rect column) const {
    station.hold = column.cut_top(px_(column.h > px_(400) ? 92 : 70), px_(12));
    column.cut_bottom(column.h > px_(300) ? px_(34) : 0);
    station.stats = column.cut_bottom(std::min(px_(280), column.h), px_(8));
    station.callouts = column.h >= px_(100) ? column : Rect{};
  }

  float previews_height(const Rect& column) const {
    return previews_ == 0 ? 0 : std::min(px_(36) + real(previews_) * px_(56), column.h);
  }

  void fill_right(Station& station, Rect column) {
    Rect head = column.cut_top(px_(60));
    if (breakpoint_ == Breakpoint::medium) {
      layout_.logo = head.cut_top(px_(30));
    }
    layout_.status = head.cut_bottom(px_(28));
    for (Rect* button : {&layout_.menu_button, &layout_.round_button, &layout_.auto_button}) {
      *button = column.cut_bottom(px_(32), px_(6));
    }
    if (breakpoint_ == Breakpoint::wide && column.h >= px_(300)) {
      layout_.controls = column.cut_bottom(px_(172), px_(6));
    }
    station.previews = column.cut_top(previews_height(column));
  }

  void add_main(Rect area, float cell, float column, float gap) {
    const Rect right = area.cut_right(column, gap);
    Rect left = breakpoint_ == Breakpoint::wide ? area.cut_left(column, gap) : Rect{};
    Station station = station_in(area, cell, px_(34));
    if (!left.empty()) {
      layout_.logo = left.cut_top(px_(32));
      layout_.help = left.cut_top(px_(28));
      fill_left(station, left);
    }
    if (right.empty()) {
      station.previews = strip_;
    } else {
      fill_right(station, right);
    }
    layout_.stations.push_back(station);
  }

  void add_rival(Rect area, float cell, float column, float gap) {
    Station station = station_in(area, cell, px_(34));
    if (column > 0) {
      area.cut_top(px_(60));
      fill_left(station, area.cut_left(column, gap));
      station.previews = area.cut_right(column, gap);
      station.previews.h = layout_.stations.front().previews.h;
    }
    layout_.stations.push_back(station);
  }

  /// Half of the other boards go on each side of the middle, as large as they can all be.
  void add_crowd(const Rect& middle, float between) {
    const int each_side = boards_ / 2;
    const float width = std::min(middle.x - area_.x, area_.right() - middle.right()) - between;
    float cell = layout_.stations.front().well.cell;
    const auto plate = [&] {
      return cell * field_width >= px_(40) ? px_(cell < px_(9) ? 15 : 24) : 0;
    };
    const auto slot = [&] {
      const Rect extent = well_of(cell).extent();
      return Point{extent.w + std::ceil(cell * 0.7F), extent.h + plate()};
    };
    const auto most_columns = [&] { return static_cast<int>(width / slot().x); };
    const auto most_rows = [&] { return static_cast<int>(area_.h / slot().y); };
    while (cell > 1 && most_columns() * most_rows() < each_side) {
      --cell;
    }
    const int columns = (each_side + most_rows() - 1) / most_rows();
    const int rows = (each_side + columns - 1) / columns;
    const Point pitch{std::floor(std::min(width / real(columns), slot().x * 1.25F)),
                      std::floor(std::min(area_.h / real(rows), slot().y * 1.15F))};
    const float top = area_.centred(0, pitch.y * real(rows)).y;
    for (int index = 0; index < boards_ - 1; ++index) {
      const auto [row, column] = std::div(index / 2, columns);
      const float out = between + pitch.x * real(column);
      const float x = index % 2 == 0 ? middle.right() + out : middle.x - out - pitch.x;
      layout_.stations.push_back(
          station_in({x, top + pitch.y * real(row), pitch.x, pitch.y}, cell, plate()));
    }
  }

  Scale px_;
  Rect area_;
  int boards_;
  int previews_;
  Breakpoint breakpoint_;
  Rect strip_;
  PlayLayout layout_;
};

} // namespace

PlayLayout lay_out_play(Point window, int boards, int previews, Viewer viewer) {
  return PlayPlanner{window, boards, previews}.plan(viewer);
}

Well largest_well_in(const Rect& area) {
  return station_in(area, cell_for(area.w, area.h), 0).well;
}

} // namespace linefall::game
