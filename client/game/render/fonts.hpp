// The embedded fonts, as glyph images at real pixel sizes. FreeType stays behind this header, and
// no window is needed.
#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

namespace linefall::game {

enum class Face : std::uint8_t { body, display };

/// A glyph can start this many ways within a pixel, which keeps small text evenly spaced.
inline constexpr int glyph_phases = 3;

struct GlyphId {
  Face face = Face::body;
  int size = 0;
  char32_t character = 0;
  int phase = 0;

  /// All but the size, as one number.
  std::uint32_t variant() const {
    return (character << 3U) | (static_cast<std::uint32_t>(phase) << 1U) |
           static_cast<std::uint32_t>(face);
  }
};

struct Glyph {
  float advance = 0;
  int left = 0;
  int top = 0; ///< Above the baseline.
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage;
};

class Fonts {
public:
  Fonts();
  ~Fonts();

  /// A character that the display face lacks comes from the body face, or else from a font of the
  /// system.
  const Glyph& glyph(const GlyphId& id);

  /// Whether the embedded fonts have it, so that it shows on any system.
  bool has(char32_t character) const;
  void forget_glyphs() { glyphs_.clear(); }

private:
  struct Library;
  std::unique_ptr<Library> library_;
  std::unordered_map<std::uint64_t, Glyph> glyphs_;
};

} // namespace linefall::game
