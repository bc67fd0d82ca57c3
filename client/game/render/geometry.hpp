// Points and rectangles in window pixels: x runs right and y runs down. Screens lay themselves out
// by cutting strips off a rectangle.
#pragma once

#include <algorithm>
#include <cmath>

namespace linefall::game {

template <typename Number> constexpr float real(Number number) {
  return static_cast<float>(number);
}

struct Point {
  float x = 0;
  float y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, float by) { return {a.x * by, a.y * by}; }
  friend constexpr bool operator==(Point, Point) = default;
};

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  constexpr float right() const { return x + w; }
  constexpr float bottom() const { return y + h; }
  constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
  constexpr bool empty() const { return w <= 0 || h <= 0; }

  constexpr bool contains(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  constexpr bool contains(const Rect& other) const {
    return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
  }
  constexpr Rect within(const Rect& other) const {
    const float left = std::max(x, other.x);
    const float top = std::max(y, other.y);
    return {left, top, std::min(right(), other.right()) - left,
            std::min(bottom(), other.bottom()) - top};
  }
  constexpr bool overlaps(const Rect& other) const { return !within(other).empty(); }

  constexpr Rect inset(float across, float down) const {
    return {x + across, y + down, w - 2 * across, h - 2 * down};
  }
  constexpr Rect inset(float by) const { return inset(by, by); }
  constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }

  /// A rectangle of that size about the same centre, on whole pixels.
  Rect centred(float width, float height) const {
    return {std::floor(x + (w - width) / 2), std::floor(y + (h - height) / 2), width, height};
  }

  /// One of `count` equal columns with `gap` between them.
  Rect column(int index, int count, float gap) const {
    const float pitch = (w + gap) / real(count);
    const float left = std::round(pitch * real(index));
    return {x + left, y, std::round(pitch * real(index + 1)) - gap - left, h};
  }

  // Each takes a strip off this rectangle and returns it. The gap is taken off too.
  constexpr Rect cut_top(float size, float gap = 0) {
    const Rect strip{x, y, w, size};
    y += size + gap;
    h -= size + gap;
    return strip;
  }
  constexpr Rect cut_bottom(float size, float gap = 0) {
    h -= size + gap;
    return {x, bottom() + gap, w, size};
  }
  constexpr Rect cut_left(float size, float gap = 0) {
    const Rect strip{x, y, size, h};
    x += size + gap;
    w -= size + gap;
    return strip;
  }
  constexpr Rect cut_right(float size, float gap = 0) {
    w -= size + gap;
    return {right() + gap, y, size, h};
  }

  friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

constexpr Rect square_about(Point centre, float side) {
  return {centre.x - side / 2, centre.y - side / 2, side, side};
}

/// What a frame is drawn on.
struct Viewport {
  Point size;
  float density = 1;     ///< Pixels for each of a desktop monitor's. A phone has 2 or 3.
  bool handheld = false; ///< A phone or a tablet.

  /// As large as it looks.
  constexpr Point apparent_size() const { return size * (1 / density); }

  friend constexpr bool operator==(const Viewport&, const Viewport&) = default;
};

/// No layout is made for an apparent width or height below this.
inline constexpr int smallest_window = 360;

/// Turns lengths designed for a window 720 pixels high into whole pixels of the real one.
class Scale {
public:
  explicit Scale(const Viewport& viewport) {
    constexpr float least = 0.875F;
    const Point size = viewport.apparent_size();
    // Fingers need large buttons, so a handheld shows one column where a window would show two.
    const float factor = viewport.handheld
                             ? std::min({size.x * least / smallest_window, size.y / 660, 1.35F})
                             : std::min(size.x / 1000, size.y / 720);
    factor_ = viewport.density * std::max(least, factor);
  }

  float operator()(float length) const { return std::round(length * factor_); }

private:
  float factor_ = 1;
};

} // namespace linefall::game
