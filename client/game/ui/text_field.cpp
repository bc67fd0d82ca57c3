// A line of text to edit. A platform with fields of its own lays one over it.
#include "game/ui/widgets.hpp"

namespace linefall::game {
namespace {

void draw_field_text(Ui& ui, const Rect& box, const std::string& text, const FieldLook& look,
                     bool focused) {
  const std::string shown = look.secret ? masked(text) : text;
  // No field is wider than this many bytes of text.
  constexpr std::size_t widest = 600;
  std::string_view tail =
      std::string_view{shown}.substr(shown.size() - std::min(shown.size(), widest));
  while (!tail.empty() && ui.canvas.width_of(tail, body_style(ui)) > box.w - ui.px(4)) {
    take_code_point(tail);
  }
  const float width = ui.canvas.text(tail, box, body_style(ui));
  if (text.empty()) {
    fitted_text(ui.canvas, look.placeholder, box.inset(ui.px(4), 0), body_style(ui, theme::faint));
  }
  if (focused) {
    ui.canvas.fill(Rect{box.x + width, box.y, ui.px(2), box.h}.centred(ui.px(2), ui.px(20)),
                   theme::accent);
  }
}

/// It opens the on-screen keyboard, so that a mouse can type too.
bool keyboard_button(Ui& ui, Rect& inside) {
  const Rect key = inside.cut_right(ui.px(34), ui.px(6)).centred(ui.px(34), ui.px(24));
  ui.canvas.outline(key, ui.px(5), ui.px(1), ui.hovered(key) ? theme::accent : theme::faint);
  ui.canvas.text("abc", key, {ui.px(12), theme::soft, Face::body, Align::centre});
  return ui.clicked(key);
}

} // namespace

bool text_field(Ui& ui, const Rect& rect, std::string& text, const FieldLook& look) {
  const Response response = ui.widget(look.limit.what, rect, Takes::text);
  if (const auto& edit = ui.event().edit; edit && edit->field == ui.latest().id) {
    ui.refusal = edit->text.empty() ? std::nullopt : check_text(edit->text, look.limit);
    text = ui.refusal ? text : edit->text;
  } else if (response.focused) {
    edit_text(ui, text, ui.event(), look.limit);
  }
  Rect inside = card(ui, rect, response);
  if (!look.label.empty()) {
    const float width =
        std::min(ui.canvas.width_of(look.label, body_style(ui)), std::round(inside.w * 0.5F));
    fitted_text(ui.canvas, look.label, inside.cut_left(std::max(width, ui.px(82)), ui.px(10)),
                body_style(ui, theme::soft));
  }
  const bool confirmed = response.activated && !ui.event().click;
  bool wants_keyboard = confirmed && ui.device() == Device::gamepad;
  ui.latest().role = Role::field;
  if (ui.native_fields) {
    ui.latest().field = {inside, text, std::string{look.placeholder}, look.secret};
  } else {
    wants_keyboard = (response.focused && keyboard_button(ui, inside)) || wants_keyboard;
    draw_field_text(ui, inside, text, look, response.focused);
  }
  if (wants_keyboard) {
    ui.text_request = {&text, look.limit, look.secret};
  }
  return confirmed && ui.device() != Device::gamepad;
}

} // namespace linefall::game
