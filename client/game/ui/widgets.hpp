// Buttons, rows that hold a value, and text fields.
#pragma once

#include "game/settings/settings.hpp"
#include "game/ui/ui.hpp"
#include "language/translate.hpp"

namespace linefall::game {

enum class Emphasis : std::uint8_t { plain, primary, danger };

TextStyle body_style(const Ui& ui, Colour colour = theme::text, Align align = Align::left);
TextStyle small_style(const Ui& ui, Colour colour = theme::soft, Align align = Align::left);

/// For a word or two in capitals over a value or a group.
TextStyle caption_style(const Ui& ui, Colour colour = theme::faint, Align align = Align::left);
TextStyle display_style(float size, Colour colour = theme::text, Align align = Align::left);

/// A label that stays in its box. It is made smaller, or put on two lines if the box has the height
/// and that keeps it clearly larger. Only then is it cut short.
void fitted_text(Canvas& canvas, std::string_view text, const Rect& box, const TextStyle& style);

/// Wrapped lines in the middle of the box, as large as lets them fit it.
void fitted_paragraph(Canvas& canvas, std::string_view text, const Rect& box, TextStyle style);

/// Wrapped lines from the top of `area`, which loses what they take.
void paragraph(Canvas& canvas, std::string_view text, Rect& area, const TextStyle& style);
float paragraph_height(Canvas& canvas, std::string_view text, float width, const TextStyle& style);

/// The ground of any widget. Returns the space inside it.
Rect card(Ui& ui, const Rect& rect, const Response& response, Colour accent = theme::accent);

/// A small coloured tag, cut off the right of `line`, of which it leaves at least a third.
void tag(Ui& ui, Rect& line, std::string_view text, Colour colour);

/// `key` is for a button whose label changes.
bool button(Ui& ui, const Rect& rect, std::string_view label, Emphasis emphasis = Emphasis::plain,
            std::string_view key = {});

/// A button that the focus passes over. `name` is for a label that is only a sign.
bool pointer_button(Ui& ui, const Rect& rect, std::string_view label, Colour colour = theme::soft,
                    std::string_view name = {});

/// For what cannot be undone. Once chosen it shows `question`, and acts if it is chosen again
/// before the focus moves on.
bool confirmed_button(Ui& ui, const Rect& rect, std::string_view label, std::string_view question,
                      std::string_view key = {});

/// A track with its knob `share` of the way along.
void draw_slider(Ui& ui, const Rect& track, float share);

/// A label and a value that this row does not change.
Response value_row(Ui& ui, const Rect& rect, std::string_view label, std::string_view value);

// Each of these returns whether it changed its value.
bool switch_row(Ui& ui, const Rect& rect, std::string_view label, bool& value);

/// Enter, or a click on the number, lets it be typed.
bool number_row(Ui& ui, const Rect& rect, std::string_view label, int& value, const Range& range);

/// The same for a time, which may be typed in either unit.
bool time_row(Ui& ui, const Rect& rect, std::string_view label, int& milliseconds,
              const Range& range, TimeUnit unit);

/// A value that is typed. Returns the text on Enter, on a click elsewhere, or once the focus moves.
std::optional<std::string> typed_row(Ui& ui, const Rect& rect, std::string_view label,
                                     const std::string& value, std::size_t longest);

bool choice_row(Ui& ui, const Rect& rect, std::string_view label, int& index,
                const std::vector<std::string>& choices);
bool pace_row(Ui& ui, const Rect& rect, double& pieces_per_second);
bool tabs(Ui& ui, const Rect& rect, int& index, std::span<const std::string_view> labels);

struct FieldLook {
  std::string_view label;
  std::string_view placeholder;
  TextLimit limit;
  bool secret = false;
};

/// A dot for each character.
std::string masked(std::string_view text);

/// True when Enter is pressed in it.
bool text_field(Ui& ui, const Rect& rect, std::string& text, const FieldLook& look);
/// A field with the button that acts on it. True for the button, and for Enter.
bool field_with_button(Ui& ui, Rect line, std::string& text, const FieldLook& look,
                       std::string_view action, std::string_view hint = {},
                       Emphasis emphasis = Emphasis::plain);

} // namespace linefall::game
