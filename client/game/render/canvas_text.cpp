// A Canvas's text: measuring, shortening, wrapping and drawing UTF-8.
#include "game/render/canvas.hpp"

#include <SFML/System/Utf.hpp>

namespace linefall::game {
namespace {

constexpr float cap_height = 0.7F;
constexpr float smallest_text = 8;

/// Takes the first character off the text.
char32_t take_character(std::string_view& text) {
  sf::Uint32 character = 0;
  const auto next = sf::Utf8::decode(text.begin(), text.end(), character, U'\uFFFD');
  text.remove_prefix(static_cast<std::size_t>(next - text.begin()));
  return character;
}

} // namespace

float Canvas::advance_of(char32_t character, const TextStyle& style) {
  return fonts_.glyph({style.face, static_cast<int>(style.size), character}).advance +
         style.tracking * style.size;
}

float Canvas::width_of(std::string_view text, const TextStyle& style) {
  float width = text.empty() ? 0 : -style.tracking * style.size;
  while (!text.empty()) {
    width += advance_of(take_character(text), style);
  }
  return std::ceil(width);
}

std::size_t Canvas::fitting(std::string_view text, float width, const TextStyle& style) {
  std::size_t bytes = 0;
  for (std::string_view rest = text; !rest.empty(); bytes = text.size() - rest.size()) {
    width -= advance_of(take_character(rest), style);
    if (width < 0) {
      break;
    }
  }
  return bytes;
}

TextStyle Canvas::fitted(std::string_view text, float width, TextStyle style) {
  const float needed = width_of(text, style);
  if (needed > width) {
    style.size = std::max(smallest_text, std::floor(style.size * (width - 1) / needed));
  }
  return style;
}

std::vector<std::string_view> Canvas::wrap(std::string_view text, float width,
                                           const TextStyle& style) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t end = fitting(text, width - 1, style);
    if (end == 0) {
      break;
    }
    if (const std::size_t space = text.rfind(' ', end);
        end < text.size() && space != std::string_view::npos && space > 0) {
      end = space;
    }
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
  }
  return lines;
}

void Canvas::glyph(char32_t character, Point pen, const TextStyle& style) {
  constexpr float large_text = 28;
  const float x = style.size < large_text ? std::floor(pen.x) : std::round(pen.x);
  const int phase = style.size < large_text ? static_cast<int>((pen.x - x) * glyph_phases) : 0;
  const GlyphId id{style.face, static_cast<int>(style.size), character, phase};
  const Glyph& glyph = fonts_.glyph(id);
  const auto key = sprite_key(SpriteKind::glyph, id.size, id.variant());
  const Rect* source = atlas_.find(key);
  if (source == nullptr) {
    source = atlas_.add(key, glyph.width, glyph.height, [&](Point at) {
      const int index = static_cast<int>(at.y) * glyph.width + static_cast<int>(at.x);
      // Light text on a dark ground looks thin unless its edges are lifted.
      return faded(theme::white, std::pow(real(glyph.coverage[index]) / 255, 0.8F));
    });
  }
  sprite({x + real(glyph.left), pen.y - real(glyph.top), source->w, source->h}, *source,
         style.colour);
}

float Canvas::text(std::string_view text, const Rect& box, const TextStyle& style) {
  if (text.empty() || !box.overlaps(clip_)) {
    return 0;
  }
  Label label{.text = std::string{text}};
  float width = width_of(text, style);
  if (width > box.w) {
    label.text.resize(fitting(text, box.w - width_of("…", style) - 1, style));
    label.text += "…";
    label.shortened = true;
    width = width_of(label.text, style);
  }
  const float capitals = std::round(style.size * cap_height);
  label.box = {std::round(box.x + (box.w - width) * real(index_of(style.align)) / 2),
               std::round(box.y + (box.h - capitals) / 2), width, capitals};
  Point pen{label.box.x, label.box.bottom()};
  for (std::string_view rest = label.text; !rest.empty();) {
    const char32_t character = take_character(rest);
    glyph(character, pen, style);
    pen.x += advance_of(character, style);
  }
  if (clip_ == bounds() || clip_.contains(label.box)) {
    labels_.push_back(std::move(label));
  }
  return width;
}

} // namespace linefall::game
