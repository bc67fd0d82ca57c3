// Where a Canvas gets its letters from: FreeType in the window, and the browser's own text engine
// in a page.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace linefall::game {

enum class Face : std::uint8_t { body, display };

enum class Direction : std::uint8_t { left_to_right, right_to_left };

/// A cluster is the least text that can be drawn on its own. Usually that is one grapheme: a letter
/// with its accents, or a whole emoji. Where letters join or change places it is a run of words,
/// and a line with any right-to-left text in it is one cluster.
struct Cluster {
  std::string_view text;
  Face face = Face::body;
  int size = 0;
  Direction direction = Direction::left_to_right; ///< Of the line as a whole.
};

/// Where a grapheme starts and ends, from the left of its text. One that is read from right to left
/// has its leading edge on the right.
struct Edges {
  float leading = 0;
  float trailing = 0;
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

  /// Japanese, Korean and Chinese draw many of the same characters differently. It takes a tag such
  /// as "zh-CN".
  virtual void set_language(std::string_view tag) = 0;

  /// How far the pen moves.
  virtual float advance(const Cluster& cluster) = 0;

  /// `shift` is a part of a pixel to the right.
  virtual Glyph draw(const Cluster& cluster, float shift) = 0;

  /// Those of each grapheme, in the order of the text. A platform with text fields of its own has
  /// no caret to place, and gives none.
  virtual std::vector<Edges> edges(const Cluster& /*cluster*/) { return {}; }
};

} // namespace linefall::game
