// A Canvas's text: measuring, shortening, wrapping and drawing UTF-8.
#include "game/render/canvas.hpp"

#include "wire/text.hpp"

namespace linefall::game {
namespace {

constexpr float cap_height = 0.7F;
constexpr float smallest_text = 8;

} // namespace

float Canvas::advance_of(std::string_view cluster, const TextStyle& style) {
  return glyphs_.advance({cluster, style.face, static_cast<int>(style.size)}) +
         style.tracking * style.size;
}

float Canvas::width_of(std::string_view text, const TextStyle& style) {
  float width = text.empty() ? 0 : -style.tracking * style.size;
  while (!text.empty()) {
    width += advance_of(glyphs_.take_cluster(text), style);
  }
  return std::ceil(width);
}

std::size_t Canvas::fitting(std::string_view text, float width, const TextStyle& style) {
  std::size_t bytes = 0;
  for (std::string_view rest = text; !rest.empty(); bytes = text.size() - rest.size()) {
    const std::string_view cluster = glyphs_.take_cluster(rest);
    const float advance = advance_of(cluster, style);
    if (advance > width) {
      return bytes + fitting_of_run(cluster, width, style);
    }
    width -= advance;
  }
  return bytes;
}

std::size_t Canvas::fitting_of_run(std::string_view run, float width, const TextStyle& style) {
  std::size_t bytes = 0;
  for (;;) {
    const std::size_t more = bytes + first_grapheme(run.substr(bytes)).size();
    if (more == run.size() || advance_of(run.substr(0, more), style) > width) {
      return bytes;
    }
    bytes = more;
  }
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

void Canvas::glyph(std::string_view cluster, Point pen, const TextStyle& style) {
  constexpr float large_text = 28;
  const float x = style.size < large_text ? std::floor(pen.x) : std::round(pen.x);
  const int phase = style.size < large_text ? static_cast<int>((pen.x - x) * glyph_phases) : 0;
  const auto& [source, offset, coloured] =
      glyphs_.sprite({cluster, style.face, static_cast<int>(style.size)}, phase, atlas_);
  sprite({x + offset.x, pen.y + offset.y, source.w, source.h}, source,
         coloured ? faded(theme::white, style.colour.a) : style.colour);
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
    const std::string_view cluster = glyphs_.take_cluster(rest);
    glyph(cluster, pen, style);
    pen.x += advance_of(cluster, style);
  }
  if (clip_ == bounds() || clip_.contains(label.box)) {
    labels_.push_back(std::move(label));
  }
  return width;
}

} // namespace linefall::game
