#include "game/play/flanked_layout.hpp"

#include "game/play/crowd_layout.hpp"

namespace linefall::game {
namespace {

struct Measures {
  explicit Measures(const Scale& px) : gap{px(5)}, plate{px(30)}, slimmest_column{px(54)} {}

  float cell_between_columns(const Rect& area) const {
    return largest_cell(area.w - 2 * (slimmest_column + gap), area.h - plate);
  }

  float gap;
  float plate;
  float slimmest_column;
};

struct Flanked {
  BoardLayout board;
  std::vector<Rect> outside; ///< Beyond the columns, the right one first.
  std::vector<Rect> beneath; ///< The rest of each side, under its panels.
};

/// Hold and the figures are on the left, and the previews on the right.
Flanked flanked(const Rect& area, float cell, int previews, const Scale& px) {
  const Measures measures{px};
  const float gap = measures.gap;
  Flanked result{board_layout_in(area, well_of(cell), measures.plate)};
  BoardLayout& board = result.board;
  const Rect well = board.well.extent();
  const float top = area.h > px(400) ? board.well.rect.y : area.y;
  const float side = std::floor(std::min(well.x - area.x, area.right() - well.right()) - gap);
  const float width = std::min(side, std::clamp(std::round(4.6F * cell), px(64), px(168)));
  Rect left{well.x - gap - width, top, width, std::max(well.bottom(), top + area.h / 2) - top};
  Rect right{well.right() + gap, top, width, left.h};

  board.hold =
      left.cut_top(std::min(px(30) + std::round(width * 0.48F), std::floor(left.h / 2)), gap);
  if (width >= px(100) && left.h > px(380)) {
    board.stats = left.cut_bottom(px(250), gap);
    board.callouts = left.cut_top(left.h);
  } else {
    board.stats = left.cut_top(std::min(px(132), left.h), gap);
  }
  if (previews > 0) {
    const float wanted = px(32) + real(previews) * std::round(width * 0.48F);
    board.previews = right.cut_top(std::min(wanted, std::floor(right.h * 0.62F)), gap);
  }
  const float beyond = side - width - gap;
  result.outside = {{right.right() + gap, area.y, beyond, area.h},
                    {left.x - gap - beyond, area.y, beyond, area.h}};
  result.beneath = {
      {right.x, right.y, side, area.bottom() - right.y},
      {left.right() - side, left.y, side, board.callouts.empty() ? area.bottom() - left.y : 0}};
  return result;
}

/// Empty if they do not fit.
std::vector<BoardLayout> others_around(const Flanked& main, int count,
                                       const std::vector<Rect>& spare, const Scale& px) {
  std::vector<BoardLayout> best;
  for (std::vector<Rect> areas : {main.outside, main.beneath}) {
    areas.insert(areas.end(), spare.begin(), spare.end());
    auto tried = lay_out_crowd_in(areas, count, main.board.well.cell * 0.7F, px);
    if (!tried.empty() && (best.empty() || tried[0].well.cell > best[0].well.cell)) {
      best = std::move(tried);
    }
  }
  return best;
}

} // namespace

std::vector<BoardLayout> lay_out_one_large(const Rect& area, int boards, int previews,
                                           const Scale& px, const std::vector<Rect>& spare,
                                           int dropped) {
  const int entrants = boards + dropped;
  const float largest = Measures{px}.cell_between_columns(area);
  // The large board gives up a fifth of its size at most to make the others this readable.
  const float readable = px(entrants <= 9 ? 4 : 2);
  for (int cell = static_cast<int>(largest);; --cell) {
    const Flanked main = flanked(area, real(cell), previews, px);
    std::vector<BoardLayout> all = others_around(main, entrants - 1, spare, px);
    const bool fit = std::ssize(all) == entrants - 1;
    if (cell <= 1 ||
        (fit && (all.empty() || all[0].well.cell >= readable || real(cell) <= 0.8F * largest))) {
      if (dropped > 0) {
        all = others_around(main, boards - 1, spare, px);
      }
      all.insert(all.begin(), main.board);
      all.resize(boards);
      return all;
    }
  }
}

std::vector<BoardLayout> lay_out_alike(const Rect& area, int boards, int previews,
                                       const Scale& px) {
  struct Grid {
    int columns = 1;
    int rows = 1;
    float cell = 0;
    bool has_panels = false;

    /// Panels are worth a board that is a third smaller.
    float merit() const { return cell * (has_panels ? 1.5F : 1); }
  };
  const Measures measures{px};
  const float gap = px(area.w > px(700) ? 32 : 8);
  Grid best;
  for (int columns = 1; columns <= boards; ++columns) {
    const int rows = (boards + columns - 1) / columns;
    const Rect place{0, 0, area.w / real(columns) - gap, area.h / real(rows)};
    for (const Grid& grid :
         {Grid{columns, rows, measures.cell_between_columns(place), true},
          Grid{columns, rows, largest_cell(place.w, place.h - measures.plate)}}) {
      best = grid.merit() > best.merit() ? grid : best;
    }
  }
  std::vector<BoardLayout> all;
  const float height = std::floor(area.h / real(best.rows));
  for (int index = 0; index < boards; ++index) {
    const auto [row, column] = std::div(index, best.columns);
    const Rect place =
        Rect{area.x, area.y + real(row) * height, area.w, height}.column(column, best.columns, gap);
    all.push_back(best.has_panels ? flanked(place, best.cell, previews, px).board
                                  : board_layout_in(place, well_of(best.cell), measures.plate));
  }
  return all;
}

} // namespace linefall::game
