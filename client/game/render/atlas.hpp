// The one texture that a frame is drawn from. Glyphs and shapes are painted into it on first use,
// at the size at which they are shown, so that they are crisp in any window.
#pragma once

#include "game/render/theme.hpp"

#include <functional>
#include <unordered_map>
#include <vector>

namespace linefall::game {

/// Red, green, blue and alpha, with the first three already multiplied by alpha.
using Pixel = std::array<std::uint8_t, 4>;

constexpr Pixel pixel_of(Colour colour) {
  const auto byte = [&](float part) { return static_cast<std::uint8_t>(part * colour.a * 255); };
  return {byte(colour.r), byte(colour.g), byte(colour.b), byte(colour.light ? 0 : 1)};
}

enum class SpriteKind : std::uint8_t { glyph, corners, glow, tile };

/// Tells sprites apart. `variant` means whatever the kind wants it to.
constexpr std::uint64_t sprite_key(SpriteKind kind, int size, std::uint32_t variant) {
  return (std::uint64_t{index_of(kind)} << 56U) | (static_cast<std::uint64_t>(size) << 32U) |
         variant;
}

class Atlas {
public:
  static constexpr int side = 2048;
  static constexpr int widest_sprite = side - 2;

  /// A point of the texture that is plain white.
  static constexpr Point solid{2, 2};

  /// Gives the colour at the centre of a sprite's pixel.
  using Painter = std::function<Colour(Point)>;

  /// Whole rows of pixels.
  struct Band {
    int top = side;
    int bottom = 0;
  };

  Atlas() { clear(); }

  /// Where the sprite is, if it has been added.
  const Rect* find(std::uint64_t key) const;

  /// Without room it gives an empty sprite, and full() is true until clear().
  const Rect* add(std::uint64_t key, int width, int height, const Painter& painter);

  bool full() const { return full_; }
  void clear();

  /// The rows that have changed since the last call.
  Band take_changes();
  const Pixel* row(int y) const { return &pixels_[static_cast<std::size_t>(y) * side]; }

private:
  /// A strip across the texture, which is filled from the left with sprites of about one height.
  struct Shelf {
    int top = 0;
    int used = side;
  };

  std::vector<Pixel> pixels_;
  std::unordered_map<std::uint64_t, Rect> sprites_;
  std::unordered_map<int, Shelf> open_shelves_; ///< By height.
  int bottom_ = 0;
  Band changed_;
  bool full_ = false;
};

} // namespace linefall::game
