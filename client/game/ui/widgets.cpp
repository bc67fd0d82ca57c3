// Text styles, cards, and buttons. Rows that hold a value are in value_rows.cpp.
#include "game/ui/widgets.hpp"

namespace linefall::game {
namespace {

constexpr float least_text_size = 8;
constexpr float label_line_height = 1.15F; // As a share of the text's size.

/// Japanese and Chinese may break between two characters, and other scripts only at a space.
bool is_fair_break(std::string_view first, std::string_view second) {
  constexpr char32_t first_wide_character = 0x2E80;
  return first.data() + first.size() != second.data() ||
         take_code_point(second) >= first_wide_character;
}

/// False if two lines would not be clearly larger than `one_line`.
bool draw_in_two_lines(Canvas& canvas, std::string_view text, const Rect& box, TextStyle style,
                       float one_line) {
  constexpr float gain = 1.2F;
  style.size = std::floor(std::min(style.size * 0.9F, box.h / (2 * label_line_height + 0.3F)));
  while (style.size >= one_line * gain) {
    const std::vector<std::string_view> lines = canvas.wrap(text, box.w, style);
    if (lines.size() == 2 && is_fair_break(lines[0], lines[1])) {
      const float height = std::round(style.size * label_line_height);
      Rect area = box.centred(box.w, 2 * height);
      area.x = box.x;
      canvas.text(lines[0], area.cut_top(height), style);
      canvas.text(lines[1], area, style);
      return true;
    }
    // Each size that is tried puts its glyphs in the cache, so a dense screen takes longer steps.
    style.size -= std::ceil(style.size / 14);
  }
  return false;
}

float line_height(const TextStyle& style) {
  return std::round(style.size * 1.45F);
}

} // namespace

std::string masked(std::string_view text) {
  std::string dots;
  for (; !text.empty(); text.remove_prefix(first_grapheme(text).size())) {
    dots += "•";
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
  const TextStyle one_line = canvas.fitted(text, box.w, style);
  if (one_line.size == style.size || !draw_in_two_lines(canvas, text, box, style, one_line.size)) {
    canvas.text(text, box, one_line);
  }
}

void fitted_paragraph(Canvas& canvas, std::string_view text, const Rect& box, TextStyle style) {
  while (style.size > least_text_size && paragraph_height(canvas, text, box.w, style) > box.h) {
    style.size -= 1;
  }
  std::vector<std::string_view> lines = canvas.wrap(text, box.w, style);
  const auto room = static_cast<std::size_t>(std::max(box.h / line_height(style), 1.0F));
  if (lines.size() > room) { // The last line gets all the rest, and so ends in an ellipsis.
    lines.resize(room);
    lines.back() = text.substr(static_cast<std::size_t>(lines.back().data() - text.data()));
  }
  Rect area = box.centred(box.w, real(lines.size()) * line_height(style));
  for (const std::string_view line : lines) {
    canvas.text(line, area.cut_top(line_height(style)), style);
  }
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
  const float width =
      std::min(ui.canvas.width_of(text, style) + ui.px(14), std::round(line.w * 0.66F));
  const Rect box = line.cut_right(width, ui.px(6)).centred(width, ui.px(20));
  ui.canvas.rounded(box, ui.px(5), mixed(theme::space, colour, 0.22F));
  fitted_text(ui.canvas, text, box.inset(ui.px(3), 0), style);
}

bool button(Ui& ui, const Rect& rect, std::string_view label, Emphasis emphasis,
            std::string_view key) {
  const Response response = ui.widget(key.empty() ? label : key, label, rect);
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
  const bool asking = focus.asking == ui.id_for(key);
  const bool chosen = button(ui, rect, asking ? question : label,
                             focus.id == ui.id_for(key) ? Emphasis::danger : Emphasis::plain, key);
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
  const float wanted = ui.canvas.width_of(action, display_style(ui.px(16))) + ui.px(20);
  const Rect end =
      line.cut_right(std::max(ui.px(96), std::min(wanted, std::round(line.w / 3))), ui.px(6));
  const bool entered = text_field(ui, line, text, look);
  ui.hint(hint);
  const bool chosen = button(ui, end, action, emphasis);
  ui.hint(hint);
  return entered || chosen;
}

} // namespace linefall::game
