#include "game/play/compact_layout.hpp"

#include "game/play/flanked_layout.hpp"
#include "game/play/knock_outs.hpp"

namespace linefall::game {
namespace {

/// Each thumb has two rows of two buttons.
void add_pad(PlayLayout& layout, Rect left, Rect right, float gap) {
  const float height = std::floor((left.h - gap) / 2);
  for (int line = 0; line < 2; ++line) {
    for (const Rect& buttons : {left.cut_top(height, gap), right.cut_top(height, gap)}) {
      layout.pad.push_back(buttons.column(0, 2, gap));
      layout.pad.push_back(buttons.column(1, 2, gap));
    }
  }
}

/// A finger finds auto mode in the menu, and has more use for Restart or the targeting.
Rect& second_button(PlayLayout& layout, const PlayShape& shape) {
  return shape.touch && shape.viewer == Viewer::player ? layout.round_button : layout.auto_button;
}

/// A phone's board is often as wide as it can be, with height to spare.
void add_room_under_boards(PlayLayout& layout, Rect area, const Scale& px) {
  float lowest = area.y;
  for (const BoardLayout& board : layout.board_layouts) {
    lowest = std::max({lowest, board.plate.bottom(), board.stats.bottom(), board.previews.bottom(),
                       board.callouts.bottom()});
  }
  layout.spare.push_back(area.cut_bottom(area.bottom() - lowest - px(2)));
}

PlayLayout upright(Rect area, const PlayShape& shape, const Scale& px) {
  PlayLayout layout;
  const bool has_menu = shape.touch || !shape.minimal;
  Rect top = area.cut_top(px(has_menu ? 38 : 20), px(2));
  if (has_menu) {
    layout.menu_button = top.cut_right(px(66), px(6));
  }
  if (!shape.minimal) {
    second_button(layout, shape) = top.cut_right(px(112), px(8));
  }
  layout.status = top.cut_right(px(84), px(6));
  if (shape.minimal) {
    layout.spare.push_back(top);
  } else {
    layout.logo = top.inset(0, px(6));
  }
  if (shape.feed) {
    layout.feed = area.cut_top(px(feed_line_height));
  }
  if (shape.has_pad()) {
    const float height = std::clamp(std::round(area.h / 10), px(36), px(76));
    Rect pad = area.cut_bottom(2 * height + px(6), px(2));
    const float width = std::min(std::floor((pad.w - px(6)) / 2), px(240));
    const Rect left = pad.cut_left(width);
    add_pad(layout, left, pad.cut_right(width), px(6));
  }
  layout.boards_area = area;
  layout.board_layouts =
      lay_out_one_large(area, shape.boards, shape.previews, px, {}, shape.dropped);
  add_room_under_boards(layout, area, px);
  return layout;
}

PlayLayout sideways(Rect area, const PlayShape& shape, const Scale& px) {
  PlayLayout layout;
  const float width = shape.has_pad() ? std::min(std::round(area.w * 0.24F), px(240)) : px(112);
  Rect left = area.cut_left(width, px(8));
  Rect right = area.cut_right(width, px(8));
  layout.logo = left.cut_top(px(28));
  layout.status = left.cut_top(px(22), px(6));
  if (shape.feed) {
    layout.feed = left.cut_top(px(feed_line_height), px(2));
  }
  if (shape.has_pad()) {
    Rect top = right.cut_top(px(38), px(6));
    layout.menu_button = top.cut_right(px(60), px(6));
    second_button(layout, shape) = top;
    const float height = std::min(std::round(width * 0.95F), left.h);
    add_pad(layout, left.cut_bottom(height, px(8)), right.cut_bottom(height, px(8)), px(6));
  } else {
    layout.menu_button = right.cut_top(px(38), px(6));
    second_button(layout, shape) = right.cut_top(px(38), px(6));
  }
  if (shape.minimal) {
    layout.logo = second_button(layout, shape) = {};
  }
  const float below_buttons = std::max(left.y, right.y);
  layout.boards_area = shape.has_pad() ? area
                                       : Rect{left.x, below_buttons, right.right() - left.x,
                                              area.bottom() - below_buttons};
  layout.board_layouts =
      lay_out_one_large(area, shape.boards, shape.previews, px, {right, left}, shape.dropped);
  if (shape.boards == 1) {
    layout.spare = {right, left};
  }
  return layout;
}

} // namespace

PlayLayout lay_out_compact(const Viewport& viewport, const PlayShape& shape) {
  const Scale px{viewport};
  const Rect area = shape.area_in(viewport).inset(px(8), px(6));
  const bool wide = area.w > area.h && area.w >= px(620);
  return wide && shape.touch ? sideways(area, shape, px) : upright(area, shape, px);
}

} // namespace linefall::game
