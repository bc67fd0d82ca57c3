#include "game/ui/toasts.hpp"

#include "game/ui/widgets.hpp"

namespace linefall::game {

void Toasts::add(std::string text, Colour colour, Millis now) {
  const Millis until = now + 1500ms + std::ssize(text) * 50ms;
  add({std::move(text), colour, until});
}

void Toasts::announce(std::string text, Millis now) {
  const Millis until = now + std::ssize(text) * 100ms + 1s;
  add({.text = std::move(text), .colour = theme::gold, .until = until, .at_top = true});
}

void Toasts::add(Toast toast) {
  constexpr std::size_t most = 3;
  std::erase_if(toasts_, [&](const Toast& older) { return older.text == toast.text; });
  toasts_.push_back(std::move(toast));
  if (toasts_.size() > most) {
    toasts_.pop_front();
  }
}

void Toasts::draw(Ui& ui, Millis now) {
  std::erase_if(toasts_, [now](const Toast& toast) { return toast.until <= now; });
  const TextStyle style{.size = ui.px(14), .align = Align::centre};
  Rect area = ui.canvas.bounds().inset(ui.px(12), ui.px(3));
  area.cut_bottom(ui.px(9));
  for (const Toast& toast : toasts_) {
    const Point padding{ui.px(16), ui.px(toast.at_top ? 2 : 8)};
    const float width =
        std::min({ui.canvas.width_of(toast.text, style) + 2, ui.px(620), area.w - 2 * padding.x});
    const float height = paragraph_height(ui.canvas, toast.text, width, style) + 2 * padding.y;
    const Rect strip =
        toast.at_top ? area.cut_top(height, ui.px(6)) : area.cut_bottom(height, ui.px(6));
    const Rect box = strip.centred(width + 2 * padding.x, height);
    ui.canvas.rounded(box, ui.px(8), mixed(theme::space, toast.colour, 0.16F));
    ui.canvas.outline(box, ui.px(8), ui.px(1), faded(toast.colour, 0.7F));
    Rect inside = box.inset(padding.x, padding.y);
    paragraph(ui.canvas, toast.text, inside, style);
  }
}

} // namespace linefall::game
