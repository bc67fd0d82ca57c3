#include "game/fonts/freetype_fonts.hpp"

#include "game/fonts/shaping.hpp"

namespace linefall::game {
namespace {

/// Lays one picture over another that is large enough.
void paint_over(Glyph& whole, const Glyph& part) {
  for (int y = 0; y < part.height; ++y) {
    for (int x = 0; x < part.width; ++x) {
      const auto& over = part.pixels[y * part.width + x];
      auto& under =
          whole.pixels[(whole.top - part.top + y) * whole.width + part.left - whole.left + x];
      // Joined letters each cover a share of the pixel in which they meet, and the shares add up.
      const auto alpha = static_cast<std::uint8_t>(std::min(under[3] + over[3], 255));
      under = over[3] > under[3] ? over : under;
      under[3] = alpha;
    }
  }
}

Glyph combined(const std::vector<Glyph>& parts) {
  if (parts.size() <= 1) {
    return parts.empty() ? Glyph{} : parts.front();
  }
  Glyph whole{.left = std::ranges::min(parts, {}, &Glyph::left).left,
              .top = std::ranges::max(parts, {}, &Glyph::top).top};
  for (const Glyph& part : parts) {
    whole.width = std::max(whole.width, part.left + part.width - whole.left);
    whole.height = std::max(whole.height, whole.top - part.top + part.height);
  }
  whole.pixels.assign(static_cast<std::size_t>(whole.width) * whole.height, {255, 255, 255, 0});
  for (const Glyph& part : parts) {
    paint_over(whole, part);
  }
  return whole;
}

} // namespace

FreeTypeFonts::FreeTypeFonts() : typefaces_{std::make_unique<Typefaces>()} {}

FreeTypeFonts::~FreeTypeFonts() = default;

void FreeTypeFonts::set_language(std::string_view tag) {
  typefaces_->set_language(tag);
}

float FreeTypeFonts::advance(const Cluster& cluster) {
  return shape(cluster, *typefaces_).advance;
}

std::vector<Edges> FreeTypeFonts::edges(const Cluster& cluster) {
  return shape(cluster, *typefaces_).edges;
}

Glyph FreeTypeFonts::draw(const Cluster& cluster, float shift) {
  std::vector<Glyph> parts;
  for (const PlacedGlyph& placed : shape(cluster, *typefaces_).glyphs) {
    const float x = placed.at.x + shift;
    Glyph part = placed.typeface->draw(placed.id, cluster.size, x - std::floor(x));
    part.left += static_cast<int>(std::floor(x));
    part.top += static_cast<int>(std::lround(placed.at.y));
    if (!part.pixels.empty()) {
      parts.push_back(std::move(part));
    }
  }
  return combined(parts);
}

bool FreeTypeFonts::has(char32_t character) const {
  return typefaces_->body().glyph_for(character) != 0;
}

} // namespace linefall::game
