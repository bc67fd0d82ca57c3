#include "game/render/glyph_cache.hpp"

#include "language/languages.hpp"

namespace linefall::game {

GlyphCache::Entry& GlyphCache::entry_for(const Cluster& cluster) {
  const std::pair wanted{cluster.face, cluster.size};
  if (latest_font_ == nullptr || latest_font_->first != wanted) {
    latest_font_ = &*fonts_in_use_.try_emplace(wanted).first;
  }
  Font& font = latest_font_->second;
  if (const auto first = static_cast<unsigned char>(cluster.text[0]);
      cluster.text.size() == 1 && first < font.ascii.size() &&
      cluster.direction == Direction::left_to_right) {
    return font.ascii[first];
  }
  auto& others = font.others[index_of(cluster.direction)];
  if (const auto found = others.find(cluster.text); found != others.end()) {
    return found->second;
  }
  ++entries_;
  return others[std::string{cluster.text}];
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

bool GlyphCache::stale() const {
  constexpr std::size_t most_entries = 30'000;
  return entries_ > most_entries || language_ != current_language();
}

void GlyphCache::clear() {
  language_ = current_language();
  fonts_->set_language(language_);
  entries_ = 0;
  fonts_in_use_.clear();
  latest_font_ = nullptr;
}

} // namespace linefall::game
