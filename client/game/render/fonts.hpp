// Where a Canvas gets its letters from: FreeType in the window, and the browser's own text engine
// in a page.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace linefall::game {

enum class Face : std::uint8_t { body, display };

/// A cluster is the least text that can be drawn on its own: usually one character.
struct Cluster {
  std::string_view text;
  Face face = Face::body;
  int size = 0;
};

struct Glyph {
  int left = 0;
  int top = 0; ///< Above the baseline.
  int width = 0;
  int height = 0;

  /// Red, green, blue and alpha, not multiplied. All are white, but for an emoji's.
  std::vector<std::array<std::uint8_t, 4>> pixels;
};

class Fonts {
public:
  virtual ~Fonts() = default;

  /// Whether it joins and orders letters. If so, a cluster may be a whole emoji, or a run of words
  /// in a script such as Arabic. If not, it is one code point.
  virtual bool shapes() const = 0;

  /// How far the pen moves.
  virtual float advance(const Cluster& cluster) = 0;

  /// `shift` is a part of a pixel to the right.
  virtual Glyph draw(const Cluster& cluster, float shift) = 0;
};

} // namespace linefall::game
