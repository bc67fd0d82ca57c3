// Cuts text into clusters, and remembers how wide each is and where its picture is in the atlas.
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

  /// Takes the first cluster off the text, which must not be empty.
  std::string_view take_cluster(std::string_view& text) const;

  float advance(const Cluster& cluster);
  const Sprite& sprite(const Cluster& cluster, int phase, Atlas& atlas);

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
    std::map<std::string, Entry, std::less<>> others;
  };

  Entry& entry_for(const Cluster& cluster);

  std::shared_ptr<Fonts> fonts_;
  std::map<std::pair<Face, int>, Font> fonts_in_use_;
  std::pair<const std::pair<Face, int>, Font>* latest_font_ = nullptr;
  std::uint32_t sprites_made_ = 0;
};

} // namespace linefall::game
