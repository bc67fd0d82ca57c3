// A Canvas's shapes. Its text is in canvas_text.cpp.
#include "game/render/canvas.hpp"

#include <cstring>

namespace linefall::game {

bool same_vertices(std::span<const Vertex> first, std::span<const Vertex> second) {
  return first.size() == second.size() &&
         (first.empty() || std::memcmp(std::as_bytes(first).data(), std::as_bytes(second).data(),
                                       first.size_bytes()) == 0);
}

float distance_outside(Point point, const Rect& rect, float radius) {
  const Point from_centre = point - rect.centre();
  const float x = std::abs(from_centre.x) - rect.w / 2 + radius;
  const float y = std::abs(from_centre.y) - rect.h / 2 + radius;
  return std::hypot(std::max(x, 0.0F), std::max(y, 0.0F)) + std::min(std::max(x, y), 0.0F) - radius;
}

void Canvas::begin(const Viewport& viewport) {
  if (viewport != viewport_ || atlas_.full() || glyphs_.stale()) {
    atlas_.clear();
    glyphs_.clear();
  }
  viewport_ = viewport;
  clip_ = bounds();
  used_ = 0;
  backdrop_vertices_ = 0;
  labels_.clear();
}

void Canvas::quad(const std::array<Vertex, 4>& corners) {
  if (used_ + 6 > vertices_.size()) {
    vertices_.resize(2 * used_ + 6);
  }
  Vertex* out = &vertices_[used_];
  out[0] = out[3] = corners[0];
  out[1] = corners[1];
  out[2] = out[4] = corners[2];
  out[5] = corners[3];
  used_ += 6;
}

void Canvas::sprite(const Rect& rect, const Rect& source, Colour tint) {
  const Rect to = rect.within(clip_);
  if (to.empty() || tint.a <= 0) {
    return;
  }
  const Point zoom{source.w / rect.w, source.h / rect.h};
  const Rect from{source.x + (to.x - rect.x) * zoom.x, source.y + (to.y - rect.y) * zoom.y,
                  to.w * zoom.x, to.h * zoom.y};
  const Pixel colour = pixel_of(tint);
  quad({{{{to.x, to.y}, colour, {from.x, from.y}},
         {{to.right(), to.y}, colour, {from.right(), from.y}},
         {{to.right(), to.bottom()}, colour, {from.right(), from.bottom()}},
         {{to.x, to.bottom()}, colour, {from.x, from.bottom()}}}});
}

void Canvas::fill(const Rect& rect, Colour colour) {
  const Rect to = rect.within(clip_);
  if (to.empty() || colour.a <= 0) {
    return;
  }
  const Pixel pixel = pixel_of(colour);
  quad({{{{to.x, to.y}, pixel, Atlas::solid},
         {{to.right(), to.y}, pixel, Atlas::solid},
         {{to.right(), to.bottom()}, pixel, Atlas::solid},
         {{to.x, to.bottom()}, pixel, Atlas::solid}}});
}

void Canvas::patch(const std::array<Point, 4>& corners, const std::array<Colour, 4>& colours) {
  std::array<Vertex, 4> vertices;
  for (std::size_t index = 0; index < vertices.size(); ++index) {
    vertices[index] = {corners[index], pixel_of(colours[index]), Atlas::solid};
  }
  quad(vertices);
}

void Canvas::gradient(const Rect& rect, Colour top, Colour bottom) {
  const Rect to = rect.within(clip_);
  if (to.empty()) {
    return;
  }
  const Colour from = mixed(top, bottom, (to.y - rect.y) / rect.h);
  const Colour until = mixed(top, bottom, std::min((to.bottom() - rect.y) / rect.h, 1.0F));
  patch({{{to.x, to.y}, {to.right(), to.y}, {to.right(), to.bottom()}, {to.x, to.bottom()}}},
        {from, from, until, until});
}

void Canvas::corners(const Rect& rect, int radius, int thickness, Colour colour) {
  const float r = real(radius);
  const auto key = sprite_key(SpriteKind::corners, radius, static_cast<std::uint32_t>(thickness));
  const Rect* ring = atlas_.find(key);
  if (ring == nullptr) {
    ring = atlas_.add(key, 2 * radius, 2 * radius, [&](Point at) {
      const float distance = std::hypot(at.x - r, at.y - r) - r;
      const float hole = thickness < radius ? coverage_at(distance + real(thickness)) : 0;
      return faded(theme::white, coverage_at(distance) - hole);
    });
  }
  for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
    sprite({rect.x + corner.x * (rect.w - r), rect.y + corner.y * (rect.h - r), r, r},
           {ring->x + corner.x * r, ring->y + corner.y * r, r, r}, colour);
  }
}

void Canvas::rounded(const Rect& rect, float radius, Colour colour) {
  const float r = std::floor(std::max(0.0F, std::min({radius, rect.w / 2, rect.h / 2})));
  if (r < 1) {
    return fill(rect, colour);
  }
  corners(rect, static_cast<int>(r), static_cast<int>(r), colour);
  fill({rect.x + r, rect.y, rect.w - 2 * r, r}, colour);
  fill(rect.inset(0, r), colour);
  fill({rect.x + r, rect.bottom() - r, rect.w - 2 * r, r}, colour);
}

void Canvas::outline(const Rect& rect, float radius, float thickness, Colour colour) {
  const float r = std::floor(std::max(thickness, std::min({radius, rect.w / 2, rect.h / 2})));
  corners(rect, static_cast<int>(r), static_cast<int>(thickness), colour);
  fill({rect.x + r, rect.y, rect.w - 2 * r, thickness}, colour);
  fill({rect.x + r, rect.bottom() - thickness, rect.w - 2 * r, thickness}, colour);
  fill({rect.x, rect.y + r, thickness, rect.h - 2 * r}, colour);
  fill({rect.right() - thickness, rect.y + r, thickness, rect.h - 2 * r}, colour);
}

void Canvas::line(Point from, Point to, float thickness, Colour colour) {
  const Point along = to - from;
  const float length = std::hypot(along.x, along.y);
  if (length <= 0) {
    return;
  }
  const Point normal = Point{-along.y, along.x} * (1 / length);
  const Point core = normal * std::max(thickness / 2 - 0.5F, 0.0F);
  const Colour clear = faded(colour, 0);
  patch({from - core, to - core, to + core, from + core}, {colour, colour, colour, colour});
  for (const float side : {-1.0F, 1.0F}) {
    const Point inner = core * side;
    const Point outer = (core + normal) * side;
    patch({from + inner, to + inner, to + outer, from + outer}, {colour, colour, clear, clear});
  }
}

void Canvas::glow(const Rect& rect, Colour colour) {
  constexpr int side = 64;
  constexpr float radius = side / 2.0F;
  constexpr auto key = sprite_key(SpriteKind::glow, side, 0);
  const Rect* spot = atlas_.find(key);
  if (spot == nullptr) {
    spot = atlas_.add(key, side, side, [&](Point at) {
      const float near = std::max(1 - std::hypot(at.x - radius, at.y - radius) / radius, 0.0F);
      return faded(theme::white, near * near);
    });
  }
  sprite(rect, *spot, colour);
}

void Canvas::fade(std::size_t first, std::size_t end, float opacity) {
  for (std::size_t index = first; index < end; ++index) {
    for (std::uint8_t& part : vertices_[index].colour) {
      part = static_cast<std::uint8_t>(real(part) * opacity);
    }
  }
}

void Canvas::veil(const Rect& rect, float opacity) {
  fill(rect, faded(theme::space, opacity));
  std::erase_if(labels_, [&](const Label& label) { return label.box.overlaps(rect); });
}

} // namespace linefall::game
