#include "game/render/rasterizer.hpp"

#include <bit>

namespace linefall::game {
namespace {

constexpr std::size_t vertices_in_a_quad = 6;

/// The first pixel whose centre is at or past the edge.
int pixel_from(float edge, int limit) {
  return std::clamp(static_cast<int>(std::ceil(edge - 0.5F)), 0, limit);
}

/// Works on two parts at once. `share` is out of 256.
Pixel scaled(Pixel pixel, std::uint32_t share) {
  constexpr std::uint32_t even = 0x00FF00FF;
  const auto word = std::bit_cast<std::uint32_t>(pixel);
  return std::bit_cast<Pixel>(((((word & even) * share) >> 8U) & even) |
                              ((((word >> 8U) & even) * share) & ~even));
}

void blend(Pixel& under, Pixel over) {
  if (over[3] == 255) {
    under = over;
    return;
  }
  const Pixel kept = scaled(under, 256 - over[3]);
  for (std::size_t part = 0; part < under.size(); ++part) {
    under[part] = static_cast<std::uint8_t>(std::min(kept[part] + over[part], 255));
  }
}

Pixel tinted(Pixel texel, Pixel tint) {
  for (std::size_t part = 0; part < texel.size(); ++part) {
    texel[part] = static_cast<std::uint8_t>((texel[part] * (tint[part] + 1)) >> 8U);
  }
  return texel;
}

Pixel between(Pixel from, Pixel to, float share) {
  for (std::size_t part = 0; part < from.size(); ++part) {
    from[part] = static_cast<std::uint8_t>(
        std::nearbyint(real(from[part]) + real(to[part] - from[part]) * share));
  }
  return from;
}

float cross(Point first, Point second) {
  return first.x * second.y - first.y * second.x;
}

} // namespace

std::span<const Pixel> Rasterizer::paint(Canvas& canvas) {
  const auto vertices = canvas.vertices();
  const auto paint_all = [&](std::size_t from, std::size_t to) {
    for (std::size_t index = from; index < to; index += vertices_in_a_quad) {
      paint_quad(&vertices[index], canvas.atlas());
    }
  };
  if (const Point size = canvas.viewport().size; size != Point{real(width_), real(height_)}) {
    width_ = static_cast<int>(size.x);
    height_ = static_cast<int>(size.y);
    pixels_.assign(static_cast<std::size_t>(width_) * height_, {});
    paint_all(0, canvas.backdrop_vertices());
    backdrop_ = pixels_;
  }
  pixels_ = backdrop_;
  paint_all(canvas.backdrop_vertices(), vertices.size());
  for (Pixel& pixel : pixels_) {
    if (pixel[3] != 0 && pixel[3] != 255) {
      for (std::size_t part = 0; part < 3; ++part) {
        pixel[part] = static_cast<std::uint8_t>(std::min(pixel[part] * 255 / pixel[3], 255));
      }
    }
  }
  return pixels_;
}

/// Its corners are the vertices 0, 1, 2 and 5, clockwise. Only a rectangle has a picture on it.
void Rasterizer::paint_quad(const Vertex* vertices, const Atlas& atlas) {
  const auto& [first, second, third, fourth] =
      std::tie(vertices[0], vertices[1], vertices[2], vertices[5]);
  if (first.at.y == second.at.y && second.at.x == third.at.x && third.at.y == fourth.at.y &&
      fourth.at.x == first.at.x && first.colour == second.colour && third.colour == fourth.colour &&
      first.at.x < third.at.x && first.at.y < third.at.y) {
    return paint_rectangle(vertices, atlas);
  }
  paint_triangle(vertices);
  paint_triangle(vertices + 3);
}

void Rasterizer::paint_rectangle(const Vertex* vertices, const Atlas& atlas) {
  const Vertex& from = vertices[0];
  const Vertex& to = vertices[2];
  const int left = pixel_from(from.at.x, width_);
  const int right = pixel_from(to.at.x, width_);
  const float step = (to.texel.x - from.texel.x) / (to.at.x - from.at.x);
  const float first_texel = from.texel.x + (real(left) + 0.5F - from.at.x) * step;
  for (int y = pixel_from(from.at.y, height_); y < pixel_from(to.at.y, height_); ++y) {
    const float down = (real(y) + 0.5F - from.at.y) / (to.at.y - from.at.y);
    const Pixel tint = between(from.colour, to.colour, down);
    Pixel* row = &pixels_[static_cast<std::size_t>(y) * width_];
    if (from.texel == to.texel) {
      std::for_each(row + left, row + right, [tint](Pixel& pixel) { blend(pixel, tint); });
      continue;
    }
    const Pixel* texels =
        atlas.row(static_cast<int>(from.texel.y + (to.texel.y - from.texel.y) * down));
    for (int x = left; x < right; ++x) {
      if (const Pixel texel = texels[static_cast<int>(first_texel + real(x - left) * step)];
          texel[3] != 0) {
        blend(row[x], tinted(texel, tint));
      }
    }
  }
}

void Rasterizer::paint_triangle(const Vertex* vertices) {
  const Point origin = vertices[0].at;
  const Point first = vertices[1].at - origin;
  const Point second = vertices[2].at - origin;
  const float area = cross(first, second);
  const auto [left, right] = std::minmax({origin.x, vertices[1].at.x, vertices[2].at.x});
  const auto [top, bottom] = std::minmax({origin.y, vertices[1].at.y, vertices[2].at.y});
  // Off the pixel's centre by a hair, so that one on a shared edge belongs to one triangle.
  constexpr Point centre{0.4991F, 0.5013F};
  for (int y = pixel_from(top, height_); area != 0 && y < pixel_from(bottom, height_); ++y) {
    for (int x = pixel_from(left, width_); x < pixel_from(right, width_); ++x) {
      const Point at = Point{real(x), real(y)} + centre - origin;
      const float towards_first = cross(at, second) / area;
      const float towards_second = cross(first, at) / area;
      if (const float both = towards_first + towards_second;
          towards_first >= 0 && towards_second >= 0 && both <= 1) {
        const Pixel edge =
            between(vertices[1].colour, vertices[2].colour, both > 0 ? towards_second / both : 0);
        blend(pixels_[static_cast<std::size_t>(y) * width_ + x],
              between(vertices[0].colour, edge, both));
      }
    }
  }
}

} // namespace linefall::game
