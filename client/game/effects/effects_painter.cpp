#include "game/effects/effects_painter.hpp"

#include "game/render/tiles.hpp"

namespace linefall::game {
namespace {

/// Full for most of a span, and then fading.
float lingering(float progress) {
  return std::min((1 - progress) * 4, 1.0F);
}

float eased_out(float progress) {
  const float left = 1 - std::min(progress, 1.0F);
  return 1 - left * left * left;
}

void draw_landing(Canvas& canvas, const Well& well, const Landing& landing, const Look& look) {
  const float left = 1 - landing.span.progress(look.now);
  const Colour colour = colour_of(landing.placement.piece, look.palette);
  const Cells cells = cells_of(landing.placement);
  for (const Cell cell : cells) {
    const Rect square = well.square(cell);
    if (std::ranges::count(cells, cell - one_down) == 0) {
      const float length = real(landing.drop_distance) * well.cell * (0.4F + 0.6F * left);
      canvas.gradient({square.x, square.y - length, square.w, length}, as_light(colour, 0),
                      as_light(colour, 0.4F * left * left));
    }
    if (landing.stays && cell.y < well.shown_rows()) {
      canvas.fill(square, as_light(theme::white, 0.45F * left * left));
    }
  }
}

void draw_shimmer(Canvas& canvas, const Well& well, const Shimmer& shimmer, const Look& look) {
  const float progress = shimmer.span.progress(look.now);
  for (int y = 0; progress < 1 && y < well.shown_rows(); ++y) {
    for (int x = 0; contains(shimmer.rows, y) && x < field_width; ++x) {
      const float wave = 0.6F + 0.4F * std::sin(real(x + y) * 0.9F - progress * 14);
      const Colour tint = mixed(theme::white, colour_of(all_pieces[(x + y) % 7]), progress);
      canvas.fill(well.square({x, y}).inset(0, well.cell * progress * progress / 2),
                  as_light(tint, wave * (1 - progress * progress)));
    }
  }
}

void draw_particles(Canvas& canvas, const Well& well, const BoardEffects& effects,
                    const Look& look) {
  for (const Particle& particle : effects.particles) {
    const float left = 1 - particle.span.progress(look.now);
    const Point at = well.point(particle.at(look.now));
    const float side = particle.size * well.cell * (0.4F + 0.6F * left);
    const Colour colour = colour_of(particle.tile, look.palette);
    canvas.glow(square_about(at, side * 5), as_light(colour, 0.55F * left));
    canvas.fill(square_about(at, side), as_light(mixed(colour, theme::white, 0.4F), left * 1.5F));
  }
}

void draw_pop_up(Canvas& canvas, const Well& well, const PopUp& pop_up, const Look& look) {
  const float progress = pop_up.span.progress(look.now);
  const float rise = 1.5F + (look.moving ? 1.5F * eased_out(progress) : 0);
  const Point at = well.point({std::clamp(pop_up.at.x, 2.0F, field_width - 2.0F),
                               std::min(pop_up.at.y + rise, real(well_height))});
  const Rect box = square_about(at, 6 * well.cell);
  canvas.glow(box.inset(well.cell, 2 * well.cell), faded(theme::space, lingering(progress)));
  canvas.text(pop_up.text, box,
              {std::round(well.cell * 0.7F), faded(theme::white, lingering(progress)),
               Face::display, Align::centre});
}

void draw_banner(Canvas& canvas, const Well& well, const Banner& banner, const Look& look) {
  const float progress = banner.span.progress(look.now);
  const float opacity = lingering(progress);
  const float opened = look.moving ? eased_out(progress * 6) : 1;
  const Rect place{well.rect.x, well.rect.y + 2 * well.cell, well.rect.w, 2 * well.cell};
  const Rect band = place.centred(std::round(place.w * opened), place.h);
  canvas.fill(band, faded(mixed(theme::space, banner.colour, 0.15F), 0.6F * opacity));
  for (const float y : {band.y, band.bottom()}) {
    canvas.fill({band.x, y, band.w, std::ceil(well.cell / 20)}, faded(banner.colour, opacity));
  }
  canvas.text(
      banner.text, place,
      {well.cell, faded(banner.colour, opacity * opened), Face::display, Align::centre, 0.1F});
}

} // namespace

void draw_effects(Canvas& canvas, const Well& well, const BoardEffects& effects, const Look& look,
                  Presence presence) {
  if (!look.may_cover_stack()) {
    return;
  }
  if (presence == Presence::crowd) {
    if (look.moving) {
      draw_shimmer(canvas, well, effects.shimmer, look);
    }
    return;
  }
  if (look.moving) {
    canvas.fill(well.rect, faded(theme::white, effects.flash(look.now)));
    for (const Landing& landing : effects.landings) {
      draw_landing(canvas, well, landing, look);
    }
    draw_shimmer(canvas, well, effects.shimmer, look);
    draw_particles(canvas, well, effects, look);
  }
  for (const PopUp& pop_up : effects.pop_ups) {
    draw_pop_up(canvas, well, pop_up, look);
  }
  if (!effects.banner.span.over(look.now)) {
    draw_banner(canvas, well, effects.banner, look);
  }
}

void draw_callout(Canvas& canvas, Rect area, const Callout& callout, TextStyle style,
                  const Look& look) {
  if (callout.span.over(look.now)) {
    return;
  }
  const float progress = callout.span.progress(look.now);
  const float main_size = style.size;
  area.y += look.moving ? std::round(main_size * 0.5F * (1 - eased_out(progress * 8))) : 0;
  for (const CalloutLine& line : callout.lines) {
    style.size = std::round(line.main ? main_size : main_size * 0.55F);
    style.colour = faded(line.colour, lingering(progress));
    const Rect box = area.cut_top(std::round(style.size * 1.3F));
    if (area.h < 0) {
      return;
    }
    if (line.main && look.may_cover_stack()) {
      canvas.glow(box.inset(-main_size / 2), as_light(style.colour, 0.22F * (1 - progress)));
    }
    canvas.text(line.text, box, canvas.fitted(line.text, box.w, style));
  }
}

void draw_flight(Canvas& canvas, const FlightPath& flight, const Look& look) {
  const float progress = flight.span.progress(look.now);
  const Point way = flight.to - flight.from;
  const auto along = [&](float share) {
    share = std::clamp(share, 0.0F, 1.0F);
    return flight.from + way * share - Point{0, std::abs(way.x) * 0.8F * share * (1 - share)};
  };
  const float share = look.moving ? progress * progress * (3 - 2 * progress) : 1;
  const float size = flight.size * (1 + 0.12F * real(std::min(flight.rows, 8)));
  if (!look.moving && flight.labelled) {
    canvas.line(flight.from, flight.to, flight.size / 8, faded(flight.colour, 0.5F));
  }
  constexpr int tail = 16;
  for (int step = 0; look.moving && step < tail; ++step) {
    const float left = 1 - real(step) / tail;
    canvas.glow(
        square_about(along(share - 0.016F * real(step)), 2.6F * size * (0.3F + 0.7F * left)),
        as_light(flight.colour, 0.8F * left));
  }
  const Rect head = square_about(along(share), size * 1.3F);
  canvas.glow(head, as_light(theme::white, flight.colour.a));
  if (flight.labelled) {
    canvas.text(std::to_string(flight.rows), head.inset(-size, 0).moved({0, -size}),
                {flight.size, theme::white, Face::display, Align::centre});
  }
}

} // namespace linefall::game
