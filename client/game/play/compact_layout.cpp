#include "game/play/compact_layout.hpp"

#include "game/play/flanked_layout.hpp"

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

PlayLayout upright(Rect area, const PlayShape& shape, const Scale& px) {
  PlayLayout layout;
  Rect top = area.cut_top(px(38), px(2));
  layout.menu_button = top.cut_right(px(66), px(6));
  second_button(layout, shape) = top.cut_right(px(112), px(8));
  layout.status = top.cut_right(px(84), px(6));
  layout.logo = top.inset(0, px(6));
  if (shape.has_pad()) {
    const float height = std::clamp(std::round(area.h / 10), px(36), px(76));
    Rect pad = area.cut_bottom(2 * height + px(6), px(2));
    const float width = std::min(std::floor((pad.w - px(6)) / 2), px(240));
    const Rect left = pad.cut_left(width);
    add_pad(layout, left, pad.cut_right(width), px(6));
  }
  layout.boards_area = area;
  layout.board_layouts = lay_out_one_large(area, shape.boards, shape.previews, px);
  return layout;
}

PlayLayout sideways(Rect area, const PlayShape& shape, const Scale& px) {
  PlayLayout layout;
  const float width = shape.has_pad() ? std::min(std::round(area.w * 0.24F), px(240)) : px(112);
  Rect left = area.cut_left(width, px(8));
  Rect right = area.cut_right(width, px(8));
  layout.logo = left.cut_top(px(28));
  layout.status = left.cut_top(px(22), px(6));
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
  const float below_buttons = std::max(left.y, right.y);
  layout.boards_area = shape.has_pad() ? area
                                       : Rect{left.x, below_buttons, right.right() - left.x,
                                              area.bottom() - below_buttons};
  layout.board_layouts = lay_out_one_large(area, shape.boards, shape.previews, px, {right, left});
  return layout;
}

} // namespace

PlayLayout lay_out_compact(const Viewport& viewport, const PlayShape& shape) {
  const Scale px{viewport};
  const Rect area = shape.area_in(viewport).inset(px(8), px(6));
  const bool wide = viewport.size.x > viewport.size.y && area.w >= px(620);
  return wide && shape.touch ? sideways(area, shape, px) : upright(area, shape, px);
}

} // namespace linefall::game
