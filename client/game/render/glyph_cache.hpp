// Cuts text into clusters, and remembers how wide each is and where its picture is in the atlas.
#pragma once

#include "game/render/atlas.hpp"
#include "game/render/fonts.hpp"

#include <map>
#include <memory>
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
  std::uint64_t key_of(const Cluster& cluster, int phase);

  std::shared_ptr<Fonts> fonts_;
  std::map<std::string, char32_t, std::less<>> long_clusters_; // Numbered from beyond Unicode.
  std::unordered_map<std::uint64_t, float> advances_;
  std::unordered_map<std::uint64_t, Sprite> sprites_;
};

} // namespace linefall::game
