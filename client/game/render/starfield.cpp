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

struct Star {
  float near = 0;   ///< From 0 for the farthest to 1.
  float across = 0; ///< From 0 to 1.
  float down = 0;   ///< Before it has fallen.
  Colour tint;
};

/// From left to right.
const std::array<Star, star_count>& all_stars() {
  static const auto stars = [] {
    std::minstd_rand random{7420};
    const auto share = [&] { return real(random()) / real(std::minstd_rand::max()); };
    std::array<Star, star_count> made;
    for (std::size_t index = 0; index < made.size(); ++index) {
      const float distance = share();
      made[index] = {distance * distance * distance, share(), share(),
                     mixed(theme::white, colour_of(all_pieces[index % all_pieces.size()]), 0.25F)};
    }
    std::ranges::sort(made, {}, &Star::across);
    return made;
  }();
  return stars;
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

void Starfield::draw(Canvas& canvas) {
  draw_sky(canvas);
  const Rect window = canvas.bounds();
  const Scale px{canvas.viewport()};
  const float least = px(3.5F);
  const float growth = px(4);
  drawn_.clear();
  for (const Star& star : all_stars()) {
    const double fallen = star.down + fallen_ * (0.25 + star.near);
    const Point at{star.across * window.w, real(fallen - std::floor(fallen)) * window.h};
    const std::size_t first_vertex = canvas.vertices().size();
    canvas.glow(square_about(at, least + growth * star.near),
                as_light(star.tint, 0.3F + 0.55F * star.near));
    if (star.near > 0.7F) {
      canvas.glow(square_about(at, px(26)), as_light(star.tint, 0.1F));
    }
    drawn_.push_back({at, first_vertex, canvas.vertices().size()});
  }
}

void Starfield::fade_near_text(Canvas& canvas) {
  const Scale px{canvas.viewport()};
  const float margin = px(8);
  const float fading = px(16); // A falling star dims over this distance, so it does not blink.
  for (const Label& label : canvas.labels()) {
    const Rect clear = label.box.inset(-margin - 1.5F * label.box.h, -margin - label.box.h / 2);
    auto star = std::ranges::lower_bound(drawn_, clear.x - fading, {},
                                         [](const DrawnStar& each) { return each.at.x; });
    for (; star != drawn_.end() && star->at.x < clear.right() + fading; ++star) {
      const float outside = std::max({clear.x - star->at.x, star->at.x - clear.right(),
                                      clear.y - star->at.y, star->at.y - clear.bottom(), 0.0F});
      star->opacity = std::min(star->opacity, outside / fading);
    }
  }
  for (const DrawnStar& star : drawn_) {
    if (star.opacity < 1) {
      canvas.fade(star.first_vertex, star.end_vertex, star.opacity);
    }
  }
}

} // namespace linefall::game
