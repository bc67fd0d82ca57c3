#include "game/render/glyph_cache.hpp"

#include "wire/text.hpp"

namespace linefall::game {
namespace {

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

GlyphCache::Entry& GlyphCache::entry_for(const Cluster& cluster) {
  const std::pair wanted{cluster.face, cluster.size};
  if (latest_font_ == nullptr || latest_font_->first != wanted) {
    latest_font_ = &*fonts_in_use_.try_emplace(wanted).first;
  }
  Font& font = latest_font_->second;
  return cluster.text.size() == 1 && is_ascii(cluster.text[0])
             ? font.ascii[static_cast<unsigned char>(cluster.text[0])]
             : font.others[std::string{cluster.text}];
}

float GlyphCache::advance(const Cluster& cluster) {
  std::optional<float>& advance = entry_for(cluster).advance;
  if (!advance) {
    advance = fonts_->advance(cluster);
  }
  return *advance;
}

const GlyphCache::Sprite& GlyphCache::sprite(const Cluster& cluster, int phase, Atlas& atlas) {
  std::optional<Sprite>& sprite = entry_for(cluster).sprites[phase];
  if (sprite) {
    return *sprite;
  }
  const std::uint64_t key = sprite_key(SpriteKind::glyph, cluster.size, ++sprites_made_);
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
  return sprite.emplace(Sprite{*source, {real(glyph.left), -real(glyph.top)}, coloured});
}

void GlyphCache::clear() {
  fonts_in_use_.clear();
  latest_font_ = nullptr;
}

} // namespace linefall::game
