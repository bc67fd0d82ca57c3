#include "game/play/hud.hpp"

#include "game/render/tiles.hpp"
#include "game/ui/widgets.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

struct PadButton {
  Control control;
  std::string_view sign;
  bool arrow = false;
};

constexpr auto pad_buttons_in_order = std::to_array<PadButton>({
    {Control::hold, translatable("HOLD")},
    {Control::rotate_180, "180°"},
    {Control::rotate_ccw, "↺", true},
    {Control::rotate_cw, "↻", true},
    {Control::left, "←", true},
    {Control::right, "→", true},
    {Control::soft_drop, "↓", true},
    {Control::hard_drop, translatable("DROP")},
});

void draw_control_list(Ui& ui, Rect rect, const Hud& hud, const Bindings& bindings) {
  const float pitch = std::floor((rect.h - 2 * ui.px(6)) / 8);
  rect.cut_top(pitch * real(8 - std::ssize(hud.listed)));
  rect = card(ui, rect, {}).inset(-ui.px(5), ui.px(6));
  for (const auto& [name, control, fixed_keys] : hud.listed) {
    Rect line = rect.cut_top(pitch);
    const std::string first_key = bindings.label(control, ui.device());
    const float for_key = ui.canvas.width_of(first_key, {ui.px(9)}) + ui.px(5);
    const Rect most = Rect{line}.cut_left(std::round(std::min(line.w * 0.68F, line.w - for_key)));
    const float used =
        ui.canvas.text(name, most, ui.canvas.fitted(name, most.w, {ui.px(12), theme::faint}));
    line.cut_left(used + ui.px(4));
    const TextStyle keys{ui.px(12), theme::soft, Face::body, Align::right};
    std::string label =
        bindings.label(control, ui.device(), ui.device() == Device::keyboard ? 2 : 1);
    if (ui.canvas.width_of(label, keys) > line.w) {
      label = first_key;
    }
    fitted_text(ui.canvas, fixed_keys.empty() ? label : fixed_keys, line, keys);
  }
}

bool draw_pad_button(Ui& ui, const Rect& rect, const PadButton& button, const Hud& hud) {
  const bool clicked = ui.pointer_target(tr(control_names[index_of(button.control)].label), rect);
  card(ui, rect,
       {.focused = ui.dragged(rect) || std::ranges::count(hud.touched, button.control) > 0});
  ui.touch_zones.buttons.push_back({rect.inset(-ui.px(3)), button.control});
  const float size = ui.px(button.arrow ? 26 : 16);
  const Colour colour = button.control == Control::hard_drop ? theme::accent : theme::text;
  fitted_text(ui.canvas, tr(button.sign), rect.inset(ui.px(3), 0),
              display_style(size, colour, Align::centre));
  return clicked;
}

} // namespace

std::optional<Control> draw_hud(Ui& ui, const Hud& hud, const PlayLayout& layout,
                                const Bindings& bindings) {
  std::optional<Control> clicked;
  if (!layout.logo.empty()) {
    draw_logo(ui.canvas, layout.logo, layout.help.empty() ? Align::left : Align::right);
  }
  fitted_text(ui.canvas, hud.status, layout.status,
              small_style(ui, hud.status_colour,
                          layout.status.y == layout.menu_button.y ? Align::right : Align::left));
  if (!layout.help.empty()) {
    const Colour colour = ui.hovered(layout.help) ? theme::text : theme::faint;
    fitted_text(ui.canvas,
                bindings.label(Control::help, Device::keyboard).append("  ").append(tr("Help")),
                layout.help, small_style(ui, colour, Align::right));
    clicked = ui.clicked(layout.help) ? Control::help : clicked;
  }
  if (!layout.controls.empty()) {
    draw_control_list(ui, layout.controls, hud, bindings);
  }
  for (const auto& [button, rect] : {std::pair{&hud.auto_button, layout.auto_button},
                                     std::pair{&hud.round_button, layout.round_button},
                                     std::pair{&hud.menu_button, layout.menu_button}}) {
    if (!rect.empty() && !button->label.empty() &&
        pointer_button(ui, rect, button->label, button->lit ? theme::gold : theme::soft)) {
      clicked = button->control;
    }
  }
  for (std::size_t index = 0; index < layout.pad.size(); ++index) {
    if (draw_pad_button(ui, layout.pad[index], pad_buttons_in_order[index], hud)) {
      clicked = pad_buttons_in_order[index].control;
    }
  }
  return clicked;
}

} // namespace linefall::game
