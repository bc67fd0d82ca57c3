#include "game/ui/toasts.hpp"

#include "game/ui/widgets.hpp"

namespace linefall::game {

void Toasts::add(std::string text, Colour colour, Millis now) {
  constexpr std::size_t most = 3;
  std::erase_if(toasts_, [&](const Toast& toast) { return toast.text == text; });
  const Millis until = now + 1500ms + std::ssize(text) * 50ms;
  toasts_.push_back({std::move(text), colour, until});
  if (toasts_.size() > most) {
    toasts_.pop_front();
  }
}

void Toasts::draw(Ui& ui, Millis now) {
  std::erase_if(toasts_, [now](const Toast& toast) { return toast.until <= now; });
  const TextStyle style{.size = ui.px(14), .align = Align::centre};
  const Point padding{ui.px(16), ui.px(8)};
  Rect area = ui.canvas.bounds().inset(ui.px(12));
  for (const Toast& toast : toasts_) {
    const float width =
        std::min({ui.canvas.width_of(toast.text, style) + 2, ui.px(620), area.w - 2 * padding.x});
    const float height = paragraph_height(ui.canvas, toast.text, width, style) + 2 * padding.y;
    const Rect box = area.cut_bottom(height, ui.px(6)).centred(width + 2 * padding.x, height);
    ui.canvas.rounded(box, ui.px(8), mixed(theme::space, toast.colour, 0.16F));
    ui.canvas.outline(box, ui.px(8), ui.px(1), faded(toast.colour, 0.7F));
    Rect inside = box.inset(padding.x, padding.y);
    paragraph(ui.canvas, toast.text, inside, style);
  }
}

} // namespace linefall::game
