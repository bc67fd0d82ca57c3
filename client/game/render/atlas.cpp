#include "game/render/atlas.hpp"

#include <utility>

namespace linefall::game {

const Rect* Atlas::find(std::uint64_t key) const {
  const auto found = sprites_.find(key);
  return found == sprites_.end() ? nullptr : &found->second;
}

const Rect* Atlas::add(std::uint64_t key, int width, int height, const Painter& painter) {
  // A clear pixel all round keeps neighbours out of a sprite that is stretched.
  const int outer_width = width + 2;
  const int outer_height = height + 2;
  if (row_x_ + outer_width > side) {
    row_x_ = 0;
    row_.top = row_.bottom;
  }
  if (outer_width > side || row_.top + outer_height > side) {
    full_ = true;
    return &sprites_[key];
  }
  row_.bottom = std::max(row_.bottom, row_.top + outer_height);
  pixels_.resize(static_cast<std::size_t>(row_.bottom) * side);
  const int left = row_x_ + 1;
  const int top = row_.top + 1;
  for (int y = 0; y < height; ++y) {
    Pixel* out = &pixels_[static_cast<std::size_t>(top + y) * side + left];
    for (int x = 0; x < width; ++x) {
      out[x] = pixel_of(painter({real(x) + 0.5F, real(y) + 0.5F}));
    }
  }
  row_x_ += outer_width;
  changed_ = {std::min(changed_.top, row_.top), row_.bottom};
  return &(sprites_[key] = {real(left), real(top), real(width), real(height)});
}

void Atlas::clear() {
  pixels_.clear();
  sprites_.clear();
  row_x_ = 0;
  row_ = {0, 0};
  changed_ = {};
  full_ = false;
  add(0, 3, 3, [](Point) { return theme::white; });
}

Atlas::Band Atlas::take_changes() {
  return std::exchange(changed_, {});
}

} // namespace linefall::game
