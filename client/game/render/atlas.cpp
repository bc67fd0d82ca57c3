#include "game/render/atlas.hpp"

#include <bit>
#include <utility>

namespace linefall::game {
namespace {

/// 16, 24, 32, 48, 64, 96 and so on: few enough that the unfilled ends of shelves cost little.
int shelf_height_for(int height) {
  const int power = static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(height, 16))));
  return power > 16 && height <= power * 3 / 4 ? power * 3 / 4 : power;
}

} // namespace

const Rect* Atlas::find(std::uint64_t key) const {
  const auto found = sprites_.find(key);
  return found == sprites_.end() ? nullptr : &found->second;
}

const Rect* Atlas::add(std::uint64_t key, int width, int height, const Painter& painter) {
  // A clear pixel all round keeps neighbours out of a sprite that is stretched.
  const int outer_width = width + 2;
  const int shelf_height = shelf_height_for(height + 2);
  Shelf& shelf = open_shelves_[shelf_height];
  if (shelf.used + outer_width > side) {
    if (outer_width > side || bottom_ + shelf_height > side) {
      full_ = true;
      return &sprites_[key];
    }
    shelf = {.top = bottom_, .used = 0};
    bottom_ += shelf_height;
    pixels_.resize(static_cast<std::size_t>(bottom_) * side);
  }
  const int left = shelf.used + 1;
  const int top = shelf.top + 1;
  for (int y = 0; y < height; ++y) {
    Pixel* out = &pixels_[static_cast<std::size_t>(top + y) * side + left];
    for (int x = 0; x < width; ++x) {
      out[x] = pixel_of(painter({real(x) + 0.5F, real(y) + 0.5F}));
    }
  }
  shelf.used += outer_width;
  changed_ = {std::min(changed_.top, shelf.top),
              std::max(changed_.bottom, shelf.top + shelf_height)};
  return &(sprites_[key] = {real(left), real(top), real(width), real(height)});
}

void Atlas::clear() {
  pixels_.clear();
  sprites_.clear();
  open_shelves_.clear();
  bottom_ = 0;
  changed_ = {};
  full_ = false;
  add(0, 3, 3, [](Point) { return theme::white; });
}

Atlas::Band Atlas::take_changes() {
  return std::exchange(changed_, {});
}

} // namespace linefall::game
