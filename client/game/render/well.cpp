#include "game/render/well.hpp"

#include "game/render/tiles.hpp"

#include <bit>

namespace linefall::game {
namespace {

constexpr int dangerous_height = 16;

/// From 0 to 1 and back; it stands at the middle when motion is reduced.
float throb(const Look& look, Millis period) {
  const float turn = real((look.now % period).count()) / real(period.count());
  return look.moving ? 0.5F - 0.5F * std::cos(turn * 6.2832F) : 0.5F;
}

void draw_ground(Canvas& canvas, const Well& well, Colour walls, const Look& look) {
  const Rect& rect = well.rect;
  canvas.gradient(rect, rgb(0x04050C), rgb(0x0A0D1E));
  if (well.detailed()) {
    const Colour grid = faded(theme::soft, 0.085F * look.grid);
    const float hair = std::max(1.0F, std::round(well.cell / 28));
    for (int x = 1; x < field_width; ++x) {
      canvas.fill({rect.x + real(x) * well.cell - hair, rect.y, hair, rect.h}, grid);
    }
    for (int y = 0; y < well_height; ++y) {
      canvas.fill({rect.x, rect.y + real(y) * well.cell, rect.w, hair}, grid);
    }
  }
  const float wall = well.wall();
  for (const float x : {rect.x - wall, rect.right()}) {
    canvas.gradient({x, rect.y, wall, rect.h}, faded(walls, 0.3F), walls);
  }
  canvas.fill({rect.x - wall, rect.bottom(), rect.w + 2 * wall, wall}, walls);
}

void draw_block(Canvas& canvas, const Well& well, Cell cell, Tile tile, const Look& look,
                Colour tint = theme::white) {
  if (cell.y >= well.shown_rows()) {
    return;
  }
  if (well.detailed()) {
    draw_tile(canvas, well.square(cell), tile, look.palette, tint);
  } else {
    canvas.fill(well.square(cell), faded(colour_of(tile, look.palette), tint.a));
  }
}

void draw_row(Canvas& canvas, const Well& well, const BoardView& view, int row, int shown_at,
              const Look& look) {
  const bool over = view.phase == Phase::gameover;
  for (int x = 0; x < field_width; ++x) {
    if (const Tile tile = view.stack.at({x, row}); tile != Tile::empty) {
      draw_tile(canvas, well.square({x, shown_at}), over ? Tile::garbage : tile, look.palette,
                faded(theme::white, over ? 0.6F : 1));
    }
  }
}

/// One rectangle for each run of a colour. With a hundred boards, this is most of a frame.
void draw_small_row(Canvas& canvas, const Well& well, const BoardView& view, int row, int shown_at,
                    const Look& look) {
  const bool over = view.phase == Phase::gameover;
  for (unsigned left = view.stack.grid().rows[row]; left != 0;) {
    const int x = std::countr_zero(left);
    const int filled = std::countr_one(left >> x);
    const Tile tile = over ? Tile::garbage : view.stack.at({x, row});
    int run = over ? filled : 1;
    while (run < filled && view.stack.at({x + run, row}) == tile) {
      ++run;
    }
    Rect strip = well.square({x, shown_at});
    strip.w *= real(run);
    canvas.fill(strip, faded(colour_of(tile, look.palette), over ? 0.45F : 1));
    left &= ~0U << (x + run);
  }
}

/// During a clear the stack has already closed up, so its gaps are opened again.
void draw_stack(Canvas& canvas, const Well& well, const BoardView& view, const Look& look) {
  const int rows = view.clearing_rows != 0 ? field_height : height_of(view.stack.grid());
  for (int y = 0, row = 0; y < std::min(rows, well.shown_rows()); ++y) {
    if (contains(view.clearing_rows, y)) {
      const Rect first = well.square({0, y});
      canvas.fill({first.x, first.y, well.rect.w, first.h}, faded(theme::white, 0.16F));
    } else if (view.stack.grid().rows[row++] != 0) {
      (well.detailed() ? draw_row : draw_small_row)(canvas, well, view, row - 1, y, look);
    }
  }
}

void draw_falling(Canvas& canvas, const Well& well, const BoardView& view, const Placement& piece,
                  const Rules& rules, const Look& look) {
  const Tile tile = tile_of(piece.piece);
  if (well.detailed()) {
    for (const Cell cell : cells_of(dropped(view.stack.grid(), piece))) {
      draw_block(canvas, well, cell, tile, look, faded(theme::white, ghost_alpha * look.ghost));
      const float hair = std::max(1.0F, std::round(well.cell / 28));
      const Rect square = well.square(cell);
      canvas.outline(
          {square.x, square.y + hair, square.w - hair, square.h - hair},
          well.cell * corner_radius(look.palette.skin), hair,
          faded(colour_of(tile, look.palette), cell.y < well.shown_rows() ? 0.6F * look.ghost : 0));
    }
  }
  float light = 0;
  if (view.lock_at && rules.lock_delay) {
    const float left = real((*view.lock_at - view.time).count()) / real(rules.lock_delay->count());
    const float spent = std::clamp(1 - left, 0.0F, 1.0F);
    light = 0.1F + 0.3F * spent + (look.moving ? 0.12F * std::sin(spent * 14) : 0);
  }
  for (const Cell cell : cells_of(piece)) {
    draw_block(canvas, well, cell, tile, look);
    if (well.detailed() && cell.y < well.shown_rows()) {
      canvas.fill(well.square(cell).inset(1), as_light(theme::white, light));
    }
    if (well.detailed() && cell.y < well.shown_rows() && look.may_cover_stack()) {
      canvas.glow(well.square(cell).inset(-well.cell * 0.9F),
                  as_light(colour_of(tile, look.palette), 0.16F));
    }
  }
}

/// Crosses where the next piece will appear. A block on any of them ends the game.
void draw_spawn_warning(Canvas& canvas, const Well& well, const BoardView& view, const Look& look) {
  for (const Cell cell : cells_of(spawn_point(*view.previews.begin()))) {
    if (!look.may_cover_stack() && view.stack.at(cell) != Tile::empty) {
      continue;
    }
    const Rect box = well.square(cell).inset(std::round(well.cell * 0.3F));
    const Colour colour = faded(theme::danger, cell.y < well.shown_rows() ? 0.85F : 0);
    canvas.line({box.x, box.y}, {box.right(), box.bottom()}, well.cell / 10, colour);
    canvas.line({box.right(), box.y}, {box.x, box.bottom()}, well.cell / 10, colour);
  }
}

/// A segment for each attack. It fills with amber as it ripens, and is red once it can enter.
void draw_meter(Canvas& canvas, const Well& well, const BoardView& view, const Rules& rules,
                const Look& look) {
  Rect rest = well.meter();
  if (well.detailed()) {
    canvas.rounded(rest, rest.w / 3, faded(theme::raised, 0.55F));
  }
  for (const Garbage& attack : view.pending) {
    Rect segment = rest.cut_bottom(std::min(real(attack.rows) * well.cell, rest.h));
    segment.cut_top(well.detailed() ? 2 * well.wall() : std::floor(well.cell / 3));
    const float wait = real((attack.ripe_at - view.time).count());
    if (wait <= 0) {
      if (look.may_cover_stack()) {
        canvas.glow(segment.inset(-well.cell * 0.7F),
                    as_light(theme::danger, 0.2F + 0.3F * throb(look, 500ms)));
      }
      canvas.rounded(segment, rest.w / 3, theme::danger);
    } else {
      const float ripe =
          1 - std::min(wait / real(std::max(rules.garbage_delay, 1ms).count()), 1.0F);
      canvas.rounded(segment, rest.w / 3, faded(theme::gold, 0.35F));
      canvas.rounded(segment.cut_bottom(std::round(segment.h * ripe)), rest.w / 3, theme::gold);
    }
  }
}

} // namespace

bool in_danger(const BoardView& view) {
  return view.phase != Phase::gameover &&
         height_of(view.stack.grid()) + total_rows(view.pending) >= dangerous_height;
}

void draw_well(Canvas& canvas, const Well& well, const BoardView& view, const Rules& rules,
               Colour walls, const Look& look) {
  const bool danger = in_danger(view);
  draw_ground(canvas, well, danger && well.detailed() ? theme::danger : walls, look);
  if (danger && look.effects != EffectsLevel::none) {
    canvas.gradient({well.rect.x, well.rect.y, well.rect.w, 7 * well.cell},
                    as_light(theme::danger, 0.14F + 0.16F * throb(look, 900ms)),
                    as_light(theme::danger, 0));
  }
  draw_stack(canvas, well, view, look);
  if (danger && well.detailed() && !view.previews.empty()) {
    draw_spawn_warning(canvas, well, view, look);
  }
  if (view.piece) {
    draw_falling(canvas, well, view, *view.piece, rules, look);
  }
  if ((has_attacks(rules) || !view.pending.empty()) && view.phase != Phase::gameover) {
    draw_meter(canvas, well, view, rules, look);
  }
}

} // namespace linefall::game
