// Remembers how wide each cluster of text is, and where its picture is in the atlas.
#pragma once

#include "game/render/atlas.hpp"
#include "game/render/fonts.hpp"

#include <map>
#include <memory>
#include <optional>
#include <string>

namespace linefall::game {

/// A glyph can start this many ways within a pixel, which keeps small text evenly spaced.
inline constexpr int glyph_phases = 3;

class GlyphCache {
public:
  struct Sprite {
    Rect source;
    Point offset;          ///< From the pen to its top left corner.
    bool coloured = false; ///< It keeps its own colours, as an emoji does.
  };

  explicit GlyphCache(std::shared_ptr<Fonts> fonts) : fonts_{std::move(fonts)} {}

  float advance(const Cluster& cluster);
  const Sprite& sprite(const Cluster& cluster, int phase, Atlas& atlas);

  std::vector<Edges> edges(const Cluster& cluster) { return fonts_->edges(cluster); }

  /// Whether the language has changed, or so much has been measured that it is time to clear().
  bool stale() const;

  /// For when the atlas has been emptied.
  void clear();

private:
  struct Entry {
    std::optional<float> advance;
    std::array<std::optional<Sprite>, glyph_phases> sprites;
  };

  /// The entries of one face at one size.
  struct Font {
    std::array<Entry, 128> ascii;
    std::array<std::map<std::string, Entry, std::less<>>, 2> others; ///< For each Direction.
  };

  Entry& entry_for(const Cluster& cluster);

  std::shared_ptr<Fonts> fonts_;
  std::map<std::pair<Face, int>, Font> fonts_in_use_;
  std::pair<const std::pair<Face, int>, Font>* latest_font_ = nullptr;
  std::uint32_t sprites_made_ = 0;
  std::size_t entries_ = 0;
  std::string language_;
};

} // namespace linefall::game
