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
  if (shelf_x_ + outer_width > side) {
    shelf_x_ = 0;
    replay_folder_.top = replay_folder_.bottom;
  }
  if (outer_width > side || replay_folder_.top + outer_height > side) {
    full_ = true;
    return &sprites_[key];
  }
  replay_folder_.bottom = std::max(replay_folder_.bottom, replay_folder_.top + outer_height);
  pixels_.resize(static_cast<std::size_t>(replay_folder_.bottom) * side);
  const int left = shelf_x_ + 1;
  const int top = replay_folder_.top + 1;
  for (int y = 0; y < height; ++y) {
    Pixel* out = &pixels_[static_cast<std::size_t>(top + y) * side + left];
    for (int x = 0; x < width; ++x) {
      out[x] = pixel_of(painter({real(x) + 0.5F, real(y) + 0.5F}));
    }
  }
  shelf_x_ += outer_width;
  changed_ = {std::min(changed_.top, replay_folder_.top), replay_folder_.bottom};
  return &(sprites_[key] = {real(left), real(top), real(width), real(height)});
}

void Atlas::clear() {
  pixels_.clear();
  sprites_.clear();
  shelf_x_ = 0;
  replay_folder_ = {0, 0};
  changed_ = {};
  full_ = false;
  add(0, 3, 3, [](Point) { return theme::white; });
}

Atlas::Band Atlas::take_changes() {
  return std::exchange(changed_, {});
}

} // namespace linefall::game
