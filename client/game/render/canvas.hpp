// A frame as a list of triangles over one atlas. Everything is drawn through this, and it needs no
// window, so whole screens can be tested and timed without one.
#pragma once

#include "game/render/atlas.hpp"
#include "game/render/clusters.hpp"
#include "game/render/glyph_cache.hpp"

#include <span>
#include <string>

namespace linefall::game {

struct Vertex {
  Point at;
  Pixel colour{};
  Point texel;
};

/// Whether a frame would look exactly as another did.
bool same_vertices(std::span<const Vertex> first, std::span<const Vertex> second);

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  float size = 16;
  Colour colour = theme::text;
  Face face = Face::body;
  Align align = Align::left;
  float tracking = 0; ///< Extra space after each character, as a share of the size.

  /// For what a person wrote: direction_of() its whole paragraph.
  std::optional<Direction> direction;
};

/// A piece of text as it was drawn.
struct Label {
  std::string text;
  Rect box;
  bool shortened = false;
};

class Canvas {
public:
  explicit Canvas(std::shared_ptr<Fonts> fonts) : glyphs_{std::move(fonts)} {}

  void begin(const Viewport& viewport);
  const Viewport& viewport() const { return viewport_; }
  Rect bounds() const { return {0, 0, viewport_.size.x, viewport_.size.y}; }

  /// Rectangles and text are cut to this from now on.
  void clip(const Rect& to) { clip_ = to; }
  const Rect& clip() const { return clip_; }

  void fill(const Rect& rect, Colour colour);
  void gradient(const Rect& rect, Colour top, Colour bottom);

  /// Any four corners, clockwise, each with its own colour.
  void patch(const std::array<Point, 4>& corners, const std::array<Colour, 4>& colours);

  void rounded(const Rect& rect, float radius, Colour colour);
  void outline(const Rect& rect, float radius, float thickness, Colour colour);
  void line(Point from, Point to, float thickness, Colour colour);

  /// A soft spot that fades to nothing at the rectangle's edge.
  void glow(const Rect& rect, Colour colour);

  /// Stretches a part of the atlas over a rectangle.
  void sprite(const Rect& rect, const Rect& source, Colour tint);

  /// One line, centred on the box's height. What does not fit ends in an ellipsis. Returns the
  /// width that it took.
  float text(std::string_view text, const Rect& box, const TextStyle& style);
  float width_of(std::string_view text, const TextStyle& style);

  /// The style, made smaller if the text needs that to fit.
  TextStyle fitted(std::string_view text, float width, TextStyle style);

  /// Where text() puts each grapheme, from the left of the text.
  std::vector<Edges> edges_of(std::string_view text, const TextStyle& style);

  /// Breaks between words where it can.
  std::vector<std::string_view> wrap(std::string_view text, float width, const TextStyle& style);

  /// What has been drawn so far is an opaque backdrop, which needs no texture or blending.
  void end_backdrop() { backdrop_vertices_ = used_; }
  std::size_t backdrop_vertices() const { return backdrop_vertices_; }

  std::span<const Vertex> vertices() const { return {vertices_.data(), used_}; }

  /// Takes the frame's vertices without copying them, and gives the canvas `buffer` for its next.
  void trade_vertices(std::vector<Vertex>& buffer) {
    vertices_.swap(buffer);
    used_ = 0;
  }

  Atlas& atlas() { return atlas_; }

  /// The text that can be read in this frame, in the order of drawing.
  const std::vector<Label>& labels() const { return labels_; }

  /// Makes what was drawn with the vertices from `first` up to `end` more transparent.
  void fade(std::size_t first, std::size_t end, float opacity);

  /// Dims an area, whose text then no longer counts as readable.
  void veil(const Rect& rect, float opacity);

private:
  void quad(const std::array<Vertex, 4>& corners);
  void corners(const Rect& rect, int radius, int thickness, Colour colour);
  float advance_of(const Cluster& cluster, const TextStyle& style);
  void glyph(const Cluster& cluster, Point pen, const TextStyle& style);

  /// How many bytes of the text fit the width.
  std::size_t fitting(std::string_view text, float width, const TextStyle& style);
  std::size_t fitting_by_search(std::string_view text, float width, const TextStyle& style);

  Viewport viewport_;
  Rect clip_;
  Atlas atlas_;
  GlyphCache glyphs_;
  std::vector<Vertex> vertices_; // Never shrinks; the first `used_` are this frame's.
  std::size_t used_ = 0;
  std::size_t backdrop_vertices_ = 0;
  std::vector<Label> labels_;
};

/// How far a point is outside a rectangle with rounded corners; negative inside.
float distance_outside(Point point, const Rect& rect, float radius);

/// How much of a pixel a shape covers, from the distance of its centre outside the shape.
inline float coverage_at(float distance) {
  return std::clamp(0.5F - distance, 0.0F, 1.0F);
}

} // namespace linefall::game
