// Text styles, cards, and buttons. Rows that hold a value are in value_rows.cpp.
#include "game/ui/widgets.hpp"

namespace linefall::game {
namespace {

float line_height(const TextStyle& style) {
  return std::round(style.size * 1.45F);
}

bool starts_character(char byte) {
  return (static_cast<std::uint8_t>(byte) & 0xC0U) != 0x80U;
}

} // namespace

std::string masked(std::string_view text) {
  std::string dots;
  for (const char byte : text) {
    dots += starts_character(byte) ? "•" : "";
  }
  return dots;
}

TextStyle body_style(const Ui& ui, Colour colour, Align align) {
  return {.size = ui.px(16), .colour = colour, .align = align};
}

TextStyle small_style(const Ui& ui, Colour colour, Align align) {
  return {.size = ui.px(13.5F), .colour = colour, .align = align};
}

TextStyle caption_style(const Ui& ui, Colour colour, Align align) {
  return {ui.px(12), colour, Face::display, align, 0.14F};
}

TextStyle display_style(float size, Colour colour, Align align) {
  return {size, colour, Face::display, align, 0.02F};
}

void fitted_text(Canvas& canvas, std::string_view text, const Rect& box, const TextStyle& style) {
  canvas.text(text, box, canvas.fitted(text, box.w, style));
}

void paragraph(Canvas& canvas, std::string_view text, Rect& area, const TextStyle& style) {
  for (const std::string_view line : canvas.wrap(text, area.w, style)) {
    canvas.text(line, area.cut_top(line_height(style)), style);
  }
}

float paragraph_height(Canvas& canvas, std::string_view text, float width, const TextStyle& style) {
  return real(canvas.wrap(text, width, style).size()) * line_height(style);
}

Rect card(Ui& ui, const Rect& rect, const Response& response, Colour accent) {
  const Colour resting = response.hovered ? theme::raised : theme::panel;
  ui.canvas.rounded(rect, ui.px(8),
                    response.focused ? mixed(theme::raised, accent, 0.1F) : resting);
  ui.canvas.outline(rect, ui.px(8), ui.px(response.focused ? 2 : 1),
                    response.focused ? accent : faded(theme::edge, 0.6F));
  return rect.inset(ui.px(14), 0);
}

void tag(Ui& ui, Rect& line, std::string_view text, Colour colour) {
  const TextStyle style{ui.px(11), colour, Face::display, Align::centre, 0.08F};
  const float width = ui.canvas.width_of(text, style) + ui.px(14);
  const Rect box = line.cut_right(width, ui.px(6)).centred(width, ui.px(20));
  ui.canvas.rounded(box, ui.px(5), mixed(theme::space, colour, 0.22F));
  ui.canvas.text(text, box, style);
}

bool button(Ui& ui, const Rect& rect, std::string_view label, Emphasis emphasis,
            std::string_view key) {
  const Response response = ui.widget(key.empty() ? label : key, rect);
  const Colour accent = emphasis == Emphasis::danger ? theme::danger : theme::accent;
  Colour ink = emphasis == Emphasis::plain ? theme::text : accent;
  card(ui, rect, response, accent);
  if (emphasis == Emphasis::primary && response.focused) {
    ui.canvas.rounded(rect, ui.px(8), accent);
    ink = theme::space;
  }
  // A button at the end of a tall row is not the row's headline.
  const float size = rect.w < 1.5F * rect.h && label.size() > 1
                         ? ui.px(15)
                         : std::min(ui.px(21), std::round(rect.h * 0.4F));
  fitted_text(ui.canvas, label, rect.inset(ui.px(8), 0), display_style(size, ink, Align::centre));
  return response.activated;
}

bool confirmed_button(Ui& ui, const Rect& rect, std::string_view label, std::string_view question,
                      std::string_view key) {
  key = key.empty() ? label : key;
  Focus& focus = ui.focus();
  const bool asking = focus.asking == widget_id(key);
  const bool chosen = button(ui, rect, asking ? question : label,
                             focus.id == widget_id(key) ? Emphasis::danger : Emphasis::plain, key);
  if (chosen) {
    focus.asking = asking ? std::nullopt : focus.id;
  }
  return chosen && asking;
}

bool pointer_button(Ui& ui, const Rect& rect, std::string_view label, Colour colour,
                    std::string_view name) {
  const bool clicked = ui.pointer_target(name.empty() ? label : name, rect);
  card(ui, rect, {.hovered = ui.hovered(rect)});
  fitted_text(ui.canvas, label, rect.inset(ui.px(6), 0),
              display_style(ui.px(14), colour, Align::centre));
  return clicked;
}

bool field_with_button(Ui& ui, Rect line, std::string& text, const FieldLook& look,
                       std::string_view action, std::string_view hint, Emphasis emphasis) {
  const Rect end = line.cut_right(ui.px(96), ui.px(6));
  const bool entered = text_field(ui, line, text, look);
  ui.hint(hint);
  const bool chosen = button(ui, end, action, emphasis);
  ui.hint(hint);
  return entered || chosen;
}

void edit_text(Ui& ui, std::string& text, const UiEvent& event, const TextLimit& limit) {
  if (event.nav == Nav::erase && !text.empty()) {
    while (text.size() > 1 && !starts_character(text.back())) {
      text.pop_back();
    }
    text.pop_back();
  }
  if (!event.typed.empty()) {
    std::string typed = event.typed;
    if (limit.may_be_wrapped) {
      std::ranges::replace_if(
          typed, [](char each) { return each == '\n' || each == '\r' || each == '\t'; }, ' ');
    }
    ui.refusal = check_text(text + typed, limit);
    text += ui.refusal ? "" : typed;
  }
}

} // namespace linefall::game
