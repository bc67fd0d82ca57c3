#include "game/ui/page.hpp"

#include "game/render/wording.hpp"

namespace linefall::game {

Page::Page(Ui& ui, std::string_view title, std::string_view note, float width) : ui_{ui} {
  const Scale& px = ui.px;
  const Rect window = ui.canvas.bounds();
  const bool tall = window.h >= px(600);
  body = window.centred(std::min(px(width), window.w - px(32)), window.h - px(tall ? 44 : 16));
  // The margin under a tall page holds a toast of one line, which then moves nothing.
  body.y -= tall ? px(8) : 0;
  body.h = std::min(body.h, ui.area.bottom() - body.y);
  // A phone on its side has no height to spare for hints.
  foot_ = body.cut_bottom(!tall && ui.device() == Device::touch ? 0 : px(40), px(4));

  Rect head = body.cut_top(px(tall ? 60 : 44), px(tall ? 14 : 6));
  ui.back_clicked = pointer_button(ui, head.cut_left(px(40), px(14)).centred(px(40), px(40)), "←",
                                   theme::soft, tr("Back"));
  const float most = note.empty() ? head.w : std::round(head.w * 0.66F);
  TextStyle style = display_style(px(window.w > px(500) ? 32 : 24));
  style.size = std::max(ui.canvas.fitted(title, most, style).size, px(15));
  ui.canvas.text(title, head.cut_left(std::min(ui.canvas.width_of(title, style), most), px(12)),
                 style);
  fitted_text(ui.canvas, note, head, small_style(ui, theme::soft, Align::right));
}

Page::~Page() {
  if (foot_.empty()) {
    return;
  }
  // In the order of Device.
  constexpr std::array<std::string_view, 3> ways{
      translatable("Arrows move  ·  Enter chooses  ·  Esc goes back"),
      translatable("Pad moves  ·  A chooses  ·  B goes back"), ""};
  const std::string_view keys = tr(ways[index_of(ui_.device())]);
  const std::string_view text = ui_.hint().empty() ? keys : ui_.hint();
  fitted_paragraph(
      ui_.canvas, text, foot_,
      small_style(ui_, ui_.hint().empty() ? theme::faint : theme::soft, Align::centre));
}

List::List(Ui& ui, std::string_view key, const Rect& area)
    : ui_{ui}, area_{area}, scroll_{ui.focus().scroll[widget_id(key)]},
      rest_{area.moved({0, -scroll_})}, first_slot_{ui.slots().size()} {
  ui.canvas.clip(area);
}

Rect List::row(float height) {
  return rest_.cut_top(ui_.px(height), ui_.px(6));
}

void List::heading(std::string_view text) {
  Rect line = row(rest_.y + scroll_ == area_.y ? 22 : 32);
  fitted_text(ui_.canvas, upper_case(text), line.cut_bottom(ui_.px(22)).inset(ui_.px(2), 0),
              caption_style(ui_));
}

void List::note(std::string_view text, Colour colour) {
  paragraph(ui_.canvas, text, rest_, {.size = ui_.px(15), .colour = colour});
  rest_.cut_top(ui_.px(10));
}

void List::reveal_focus() {
  const float margin = std::min(ui_.px(40), area_.h / 4);
  for (std::size_t index = first_slot_; index < ui_.slots().size(); ++index) {
    if (const Ui::Slot& slot = ui_.slots()[index]; slot.id == ui_.focus().id) {
      scroll_ += std::max(slot.rect.bottom() + margin - area_.bottom(), 0.0F);
      scroll_ -= std::max(area_.y - slot.rect.y + margin, 0.0F);
    }
  }
}

void List::scroll_bar(float content) {
  const Rect grip{area_.right(), area_.y, ui_.px(15), area_.h};
  const float length = std::max(std::round(area_.h * area_.h / content), ui_.px(24));
  if (const auto at = ui_.dragged(grip)) {
    scroll_ = (at->y - area_.y - length / 2) / (area_.h - length) * (content - area_.h);
  }
  Rect bar = grip.centred(ui_.px(4), area_.h);
  ui_.canvas.rounded(bar, bar.w, theme::panel);
  bar.y += std::round((area_.h - length) * std::clamp(scroll_ / (content - area_.h), 0.0F, 1.0F));
  bar.h = length;
  ui_.canvas.rounded(bar, bar.w, theme::faint);
}

List::~List() {
  const float content = rest_.y + scroll_ - area_.y - ui_.px(6);
  ui_.canvas.clip(ui_.canvas.bounds());
  if (ui_.hovered(area_)) {
    scroll_ -= ui_.event().wheel * ui_.px(50) + ui_.event().drag;
  }
  if (ui_.focus().moved) {
    reveal_focus();
  }
  if (content > area_.h) {
    scroll_bar(content);
  }
  scroll_ = std::round(std::clamp(scroll_, 0.0F, std::max(content - area_.h, 0.0F)));
}

Rect ListGrid::cell() {
  row_ = column_ == 0 ? list_.row(height_) : row_;
  const Rect cell = row_.column(column_, columns_, gap_);
  column_ = (column_ + 1) % columns_;
  return cell;
}

} // namespace linefall::game
