#include "game/render/starfield.hpp"

#include <random>

namespace linefall::game {
namespace {

constexpr int star_count = 190;
constexpr Millis coasting_time = 2500ms;
constexpr double heights_per_millisecond = 0.000012;

/// `at` is from 0 to 1 across the window and down it.
Colour sky_at(Point at) {
  const auto cloud = [at](Point centre, float reach) {
    const Point away = at - centre;
    return std::exp(-(away.x * away.x + away.y * away.y) / (reach * reach));
  };
  const Colour violet = mixed(theme::space, rgb(0x1C1240), cloud({0.08F, 0.05F}, 0.5F));
  return mixed(violet, rgb(0x08203F), cloud({0.92F, 1.0F}, 0.55F));
}

void draw_sky(Canvas& canvas) {
  constexpr int steps = 10;
  static const auto sky = [] {
    std::array<std::array<Colour, steps + 1>, steps + 1> colours;
    for (int index = 0; index < (steps + 1) * (steps + 1); ++index) {
      const auto [row, column] = std::div(index, steps + 1);
      colours[row][column] = sky_at(Point{real(column), real(row)} * (1.0F / steps));
    }
    return colours;
  }();
  const Rect window = canvas.bounds();
  for (int index = 0; index < steps * steps; ++index) {
    const auto [row, column] = std::div(index, steps);
    std::array<Point, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    std::array<Colour, 4> colours;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
      const Point at = (corners[corner] + Point{real(column), real(row)}) * (1.0F / steps);
      colours[corner] = sky[row + static_cast<int>(corners[corner].y)]
                           [column + static_cast<int>(corners[corner].x)];
      corners[corner] = {std::round(at.x * window.w), std::round(at.y * window.h)};
    }
    canvas.patch(corners, colours);
  }
  canvas.end_backdrop();
}

} // namespace

void Starfield::stir(Millis now, float pace) {
  stirred_at_ = now;
  pace_ = pace;
}

void Starfield::advance(Millis now) {
  const float left = 1 - real((now - stirred_at_).count()) / real(coasting_time.count());
  const Millis step = std::min(now - advanced_at_, 100ms);
  fallen_ += real(step.count()) * std::max(left, 0.0F) * pace_ * heights_per_millisecond;
  advanced_at_ = now;
}

void Starfield::draw(Canvas& canvas) const {
  draw_sky(canvas);
  const Rect window = canvas.bounds();
  const Scale px{canvas.viewport()};
  std::minstd_rand random{7420};
  const auto draw_share = [&] { return real(random()) / real(std::minstd_rand::max()); };
  for (int index = 0; index < star_count; ++index) {
    const float distance = draw_share();
    const float near = distance * distance * distance;
    const float across = draw_share();
    const double fallen = draw_share() + fallen_ * (0.25 + near);
    const float down = real(fallen - std::floor(fallen));
    const Point at{across * window.w, down * window.h};
    const Colour tint =
        mixed(theme::white, colour_of(all_pieces[index % all_pieces.size()]), 0.25F);
    canvas.glow(square_about(at, px(3.5F) + px(4) * near), as_light(tint, 0.3F + 0.55F * near));
    if (near > 0.7F) {
      canvas.glow(square_about(at, px(26)), as_light(tint, 0.1F));
    }
  }
}

} // namespace linefall::game
