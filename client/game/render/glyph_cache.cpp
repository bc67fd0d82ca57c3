#include "game/render/glyph_cache.hpp"

#include "wire/text.hpp"

namespace linefall::game {
namespace {

constexpr char32_t beyond_unicode = 0x110000;

bool is_ascii(char byte) {
  return static_cast<unsigned char>(byte) < 0x80;
}

/// Hebrew, Arabic and the scripts of South Asia, whose letters join or change places.
bool needs_shaping(std::string_view text) {
  const char32_t first = take_code_point(text);
  return (first >= 0x0590 && first < 0x1100) || (first >= 0x1780 && first < 0x1D00) ||
         (first >= 0xFB1D && first < 0xFE00) || (first >= 0xFE70 && first < 0xFEFF);
}

/// Spaces, digits and punctuation between two such words belong to their run.
std::size_t length_of_run(std::string_view text) {
  std::size_t length = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view grapheme = first_grapheme(rest);
    rest.remove_prefix(grapheme.size());
    if (needs_shaping(grapheme)) {
      length = text.size() - rest.size();
    } else if (!is_ascii(grapheme[0]) || grapheme[0] >= 'A') {
      break;
    }
  }
  return length;
}

} // namespace

std::string_view GlyphCache::take_cluster(std::string_view& text) const {
  const std::string_view whole = text;
  if (is_ascii(text[0]) && (text.size() == 1 || is_ascii(text[1]))) {
    text.remove_prefix(1);
  } else if (!fonts_->shapes()) {
    take_code_point(text);
  } else {
    text.remove_prefix(needs_shaping(text) ? length_of_run(text) : first_grapheme(text).size());
  }
  return whole.substr(0, whole.size() - text.size());
}

std::uint64_t GlyphCache::key_of(const Cluster& cluster, int phase) {
  std::string_view rest = cluster.text;
  char32_t number = take_code_point(rest);
  if (!rest.empty()) {
    const auto next = static_cast<char32_t>(beyond_unicode + long_clusters_.size());
    number = long_clusters_.try_emplace(std::string{cluster.text}, next).first->second;
  }
  return sprite_key(SpriteKind::glyph, cluster.size,
                    (number << 3U) | (static_cast<std::uint32_t>(phase) << 1U) |
                        static_cast<std::uint32_t>(cluster.face));
}

float GlyphCache::advance(const Cluster& cluster) {
  const auto [entry, is_new] = advances_.try_emplace(key_of(cluster, 0));
  if (is_new) {
    entry->second = fonts_->advance(cluster);
  }
  return entry->second;
}

const GlyphCache::Sprite& GlyphCache::sprite(const Cluster& cluster, int phase, Atlas& atlas) {
  const std::uint64_t key = key_of(cluster, phase);
  const auto [entry, is_new] = sprites_.try_emplace(key);
  if (!is_new) {
    return entry->second;
  }
  const Glyph glyph = fonts_->draw(cluster, real(phase) / glyph_phases);
  const bool coloured = std::ranges::any_of(glyph.pixels, [](const auto& pixel) {
    return pixel[3] > 128 && std::min({pixel[0], pixel[1], pixel[2]}) < 200;
  });
  const int width = std::min(glyph.width, Atlas::widest_sprite);
  const Rect* source = atlas.add(key, width, glyph.height, [&](Point at) {
    const auto [red, green, blue, alpha] =
        glyph.pixels[static_cast<int>(at.y) * glyph.width + static_cast<int>(at.x)];
    // Light text on a dark ground looks thin unless its edges are lifted.
    return coloured
               ? Colour{real(red) / 255, real(green) / 255, real(blue) / 255, real(alpha) / 255}
               : faded(theme::white, std::pow(real(alpha) / 255, 0.8F));
  });
  return entry->second = {*source, {real(glyph.left), -real(glyph.top)}, coloured};
}

void GlyphCache::clear() {
  long_clusters_.clear();
  advances_.clear();
  sprites_.clear();
}

} // namespace linefall::game
