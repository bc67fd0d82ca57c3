// A Canvas's text: measuring, shortening, wrapping and drawing UTF-8.
#include "game/render/canvas.hpp"

#include "game/render/line_breaks.hpp"
#include "wire/text.hpp"

namespace linefall::game {
namespace {

constexpr float cap_height = 0.7F;
constexpr float smallest_text = 8;

Cluster next_cluster(ClusterReader& reader, const TextStyle& style) {
  return {reader.take(), style.face, static_cast<int>(style.size), reader.direction()};
}

/// Han, kana and Hangul are sharper on whole pixels, and there are thousands of them. They and all
/// that comes after them in Unicode start with such a byte.
bool stays_on_whole_pixels(const Cluster& cluster) {
  constexpr float large_text = 28;
  return real(cluster.size) >= large_text || static_cast<unsigned char>(cluster.text[0]) >= 0xE3;
}

} // namespace

float Canvas::advance_of(const Cluster& cluster, const TextStyle& style) {
  return glyphs_.advance(cluster) + style.tracking * style.size;
}

float Canvas::width_of(std::string_view text, const TextStyle& style) {
  float width = text.empty() ? 0 : -style.tracking * style.size;
  for (ClusterReader reader{text, style.direction}; reader.more();) {
    width += advance_of(next_cluster(reader, style), style);
  }
  return std::ceil(width);
}

std::vector<Edges> Canvas::edges_of(std::string_view text, const TextStyle& style) {
  std::vector<Edges> all;
  float pen = 0;
  for (ClusterReader reader{text, style.direction}; reader.more();) {
    const Cluster cluster = next_cluster(reader, style);
    const float advance = advance_of(cluster, style);
    if (cluster.direction == Direction::left_to_right &&
        first_grapheme(cluster.text).size() == cluster.text.size()) {
      all.push_back({pen, pen + advance});
    } else {
      for (const Edges& edges : glyphs_.edges(cluster)) {
        all.push_back({pen + edges.leading, pen + edges.trailing});
      }
    }
    pen += advance;
  }
  return all;
}

std::size_t Canvas::fitting(std::string_view text, float width, const TextStyle& style) {
  std::size_t bytes = 0;
  float left = width;
  for (ClusterReader reader{text, style.direction}; reader.more();) {
    const Cluster cluster = next_cluster(reader, style);
    left -= advance_of(cluster, style);
    if (left < 0) {
      const bool divisible = first_grapheme(cluster.text).size() < cluster.text.size();
      return divisible ? fitting_by_search(text, width, style) : bytes;
    }
    bytes += cluster.text.size();
  }
  return bytes;
}

/// Letters that join have no widths of their own, so whole beginnings of the text are measured.
std::size_t Canvas::fitting_by_search(std::string_view text, float width, const TextStyle& style) {
  std::vector<std::size_t> ends;
  for (std::size_t end = 0; end < text.size(); ends.push_back(end)) {
    end += first_grapheme(text.substr(end)).size();
  }
  const auto too_long = std::ranges::partition_point(
      ends, [&](std::size_t end) { return width_of(text.substr(0, end), style) <= width; });
  return too_long == ends.begin() ? 0 : *(too_long - 1);
}

TextStyle Canvas::fitted(std::string_view text, float width, TextStyle style) {
  constexpr float close_tracking = 0.02F; // Letters close up before they get smaller.
  float needed = width_of(text, style);
  if (needed > width && style.tracking > close_tracking) {
    style.tracking = close_tracking;
    needed = width_of(text, style);
  }
  if (needed > width) {
    style.size = std::max(smallest_text, std::floor(style.size * (width - 1) / needed));
  }
  return style;
}

std::vector<std::string_view> Canvas::wrap(std::string_view text, float width,
                                           const TextStyle& style) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = last_line_break(text, fitting(text, width - 1, style));
    if (end == 0) {
      break;
    }
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
  }
  return lines;
}

void Canvas::glyph(const Cluster& cluster, Point pen, const TextStyle& style) {
  const bool whole = stays_on_whole_pixels(cluster);
  const float x = whole ? std::round(pen.x) : std::floor(pen.x);
  const int phase = whole ? 0 : static_cast<int>((pen.x - x) * glyph_phases);
  const auto& [source, offset, coloured] = glyphs_.sprite(cluster, phase, atlas_);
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
  for (ClusterReader reader{label.text, style.direction}; reader.more();) {
    const Cluster cluster = next_cluster(reader, style);
    glyph(cluster, pen, style);
    pen.x += advance_of(cluster, style);
  }
  if (clip_ == bounds() || clip_.contains(label.box)) {
    labels_.push_back(std::move(label));
  }
  return width;
}

} // namespace linefall::game
