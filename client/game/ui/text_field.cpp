// A line of text to edit. A platform with fields of its own lays one over it.
#include "game/ui/field_view.hpp"
#include "game/ui/widgets.hpp"

namespace linefall::game {
namespace {

void take_keys(Ui& ui, std::string& text, FieldCursor& field, const FieldLook& look) {
  const UiEvent& event = ui.event();
  TextCursor& cursor = field.cursor;
  if (const auto& command = event.command) {
    const bool copies = command->action == TextAction::copy || command->action == TextAction::cut;
    if (copies && cursor.selects() && !look.secret) {
      field.copied = text.substr(cursor.from(), cursor.to() - cursor.from());
    }
    edit_text(text, cursor, *command);
  } else if (event.nav == Nav::erase) {
    edit_text(text, cursor, {TextAction::erase_back});
  } else if (!event.typed.empty()) {
    ui.refusal = insert_text(text, cursor, event.typed, look.limit);
  }
  field.text = text;
}

/// A click places the caret, a drag or Shift selects, and further clicks take a word and then all.
void take_pointer(Ui& ui, const Rect& area, const FieldView& view, FieldCursor& field) {
  const Pointer& pointer = ui.pointer();
  TextCursor& cursor = field.cursor;
  field.dragging =
      ui.clicked(area) ? pointer.clicks < 2 : field.dragging && pointer.pressed_at.has_value();
  if (field.dragging) {
    cursor.caret = view.byte_at(pointer.at.x);
    cursor.anchor = ui.event().click && !ui.event().shift ? cursor.caret : cursor.anchor;
  } else if (ui.clicked(area)) {
    cursor = pointer.clicks == 2 ? word_at(field.text, view.byte_at(pointer.at.x))
                                 : TextCursor{.caret = field.text.size(), .anchor = 0};
  }
}

void draw_field_text(Ui& ui, const Rect& box, const std::string& text, const FieldLook& look,
                     bool focused) {
  FieldView view{ui, box, text, look.secret};
  FieldCursor& field = ui.focus().field;
  if (focused) {
    view.scroll(field.first_shown, field.cursor.caret);
    take_pointer(ui, box.inset(-ui.px(6), 0), view, field);
    field.first_shown = view.scroll(field.first_shown, field.cursor.caret);
  } else {
    view.scroll(0, text.size());
  }
  view.draw(focused ? std::optional{field.cursor} : std::nullopt);
  if (text.empty()) {
    fitted_text(ui.canvas, look.placeholder, box.inset(ui.px(4), 0), body_style(ui, theme::faint));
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
  const Response response = ui.widget(
      look.limit.what, look.label.empty() ? look.placeholder : look.label, rect, Takes::text);
  if (const auto& edit = ui.event().edit; edit && edit->field == ui.latest().id) {
    ui.refusal = edit->text.empty() ? std::nullopt : check_text(edit->text, look.limit);
    text = ui.refusal ? text : edit->text;
  } else if (response.focused) {
    FieldCursor& field = ui.focus().field;
    if (field.field != ui.latest().id || field.text != text) {
      field = {.field = ui.latest().id, .cursor = cursor_at_end(text)};
    }
    take_keys(ui, text, field, look);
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
