#include "game/ui/toasts.hpp"

#include "game/ui/widgets.hpp"

namespace linefall::game {
namespace {

/// A toast as it is laid out in an area of some width.
struct ToastShape {
  ToastShape(Ui& ui, std::string_view text, float room) {
    const bool slim = room < ui.px(420);
    style = {.size = ui.px(slim ? 12 : 14), .align = Align::centre};
    padding = {ui.px(slim ? 6 : 14), ui.px(slim ? 4 : 2)};
    const float width =
        std::min({ui.canvas.width_of(text, style) + 2, ui.px(900), room - 2 * padding.x});
    size = {width + 2 * padding.x, paragraph_height(ui.canvas, text, width, style) + 2 * padding.y};
    pitch = size.y + ui.px(4);
  }

  TextStyle style;
  Point padding;
  Point size;
  float pitch = 0; ///< With the gap under it.
};

} // namespace

void Toasts::add(std::string text, Colour colour, Millis now) {
  const Millis until = now + 1500ms + std::ssize(text) * 50ms;
  add({std::move(text), colour, until});
}

void Toasts::announce(std::string text, Millis now) {
  const Millis until = now + std::ssize(text) * 100ms + 1s;
  add({std::move(text), theme::gold, until});
}

void Toasts::add(Toast toast) {
  constexpr std::size_t most = 3;
  std::erase_if(toasts_, [&](const Toast& older) { return older.text == toast.text; });
  toasts_.push_back(std::move(toast));
  if (toasts_.size() > most) {
    toasts_.pop_front();
  }
}

float Toasts::height_of_latest(Ui& ui, float width) const {
  return toasts_.empty() ? 0 : ToastShape{ui, latest(), width}.pitch;
}

float Toasts::height_of_all(Ui& ui, float width) const {
  float height = 0;
  for (const Toast& toast : toasts_) {
    height += ToastShape{ui, toast.text, width}.pitch;
  }
  return height;
}

void Toasts::make_room(Ui& ui, Millis now) {
  const Millis passed = now - std::exchange(updated_at_, now);
  for (Toast& toast : toasts_) {
    // A refusal that had no room waits for its turn.
    toast.until += toast.crowded_out && toast.colour == theme::danger ? passed : 0ms;
  }
  std::erase_if(toasts_, [now](const Toast& toast) { return toast.until <= now; });
  const float margin = ui.px(8);
  const float width = ui.area.w - 2 * margin;
  const float all = height_of_all(ui, width);
  const float height = all <= ui.area.h / 8 ? all : height_of_latest(ui, width);
  ui.toasts = this;
  ui.toast_area = ui.area.cut_bottom(height).inset(margin, 0);
}

void Toasts::draw(Ui& ui) {
  Rect rest = ui.toast_area;
  for (auto toast = toasts_.rbegin(); toast != toasts_.rend(); ++toast) {
    const ToastShape shape{ui, toast->text, rest.w};
    toast->crowded_out = toast != toasts_.rbegin() && shape.pitch > rest.h;
    if (toast->crowded_out) {
      continue;
    }
    const Rect box =
        rest.cut_bottom(shape.pitch).cut_top(shape.size.y).centred(shape.size.x, shape.size.y);
    ui.canvas.rounded(box, ui.px(7), mixed(theme::space, toast->colour, 0.16F));
    ui.canvas.outline(box, ui.px(7), ui.px(1), faded(toast->colour, 0.7F));
    Rect inside = box.inset(shape.padding.x, shape.padding.y);
    paragraph(ui.canvas, toast->text, inside, shape.style);
  }
}

} // namespace linefall::game
