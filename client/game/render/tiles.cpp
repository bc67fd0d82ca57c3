#include "game/render/tiles.hpp"

namespace linefall::game {
namespace {

/// How far a point is outside a piece's mark. Both are in tile widths from the tile's centre.
float outside_mark(Tile tile, Point at) {
  constexpr float reach = 0.22F;
  constexpr float stroke = 0.06F;
  const float x = std::abs(at.x);
  const float y = std::abs(at.y);
  const float frame = std::max(x, y) - reach;
  switch (tile) {
  case Tile::i:
    return std::max(frame, x - stroke);
  case Tile::o:
    return std::abs(std::hypot(x, y) - reach + stroke) - stroke * 0.8F;
  case Tile::t:
    return std::max(frame, std::min(x, y) - stroke);
  case Tile::s:
    return std::max(frame, std::abs(at.x + at.y) * 0.7F - stroke);
  case Tile::z:
    return std::max(frame, std::abs(at.x - at.y) * 0.7F - stroke);
  case Tile::j:
    return std::hypot(x, y) - reach / 2;
  case Tile::l:
    return std::max(frame, y - stroke);
  default:
    return 1;
  }
}

/// A pane of lit glass: a bright rim, and a face that deepens towards the top of its inset.
Colour tile_pixel(Point at, float side, Tile tile, Palette palette) {
  const Colour base = colour_of(tile, palette);
  const float gap = std::max(1.0F, std::round(side / 28));
  const Rect body{0, gap, side - gap, side - gap};
  const float down = (at.y - body.y) / body.h;
  const float distance = distance_outside(at, body, side * 0.13F);
  Colour colour = mixed(mixed(base, theme::white, 0.16F), mixed(base, theme::space, 0.14F), down);
  const float rim = 1 - coverage_at(distance + std::max(1.0F, side / 22));
  colour = mixed(colour, theme::white, rim * 0.4F * (1 - down) * (1 - down));
  if (palette == Palette::colour_blind) {
    const float mark = coverage_at(outside_mark(tile, (at - body.centre()) * (1 / side)) * side);
    colour = mixed(colour, grey_of(base) > 0.5F ? theme::space : theme::white, mark * 0.7F);
  } else if (side >= 12) {
    const float inset =
        coverage_at(distance_outside(at, body.inset(std::round(side * 0.2F)), side * 0.06F));
    colour = mixed(colour, mixed(base, theme::space, 0.24F - 0.26F * down), inset);
  }
  return faded(colour, coverage_at(distance));
}

} // namespace

void draw_tile(Canvas& canvas, const Rect& square, Tile tile, Palette palette, Colour tint) {
  const int side = static_cast<int>(square.w);
  const auto variant = static_cast<std::uint32_t>(2 * index_of(tile) + index_of(palette));
  const auto key = sprite_key(SpriteKind::tile, side, variant);
  const Rect* source = canvas.atlas().find(key);
  if (source == nullptr) {
    source = canvas.atlas().add(key, side, side,
                                [&](Point at) { return tile_pixel(at, square.w, tile, palette); });
  }
  canvas.sprite(square, *source, tint);
}

void draw_piece(Canvas& canvas, const Rect& box, float cell, Piece piece, Tile tile,
                Palette palette) {
  const Cells& cells = shape_of(piece, Orientation::north);
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
  const int top = std::ranges::max(cells, {}, &Cell::y).y;
  const Rect area = box.centred(real(right.x - left.x + 1) * cell, real(top + 1) * cell);
  for (const Cell each : cells) {
    draw_tile(
        canvas,
        {area.x + real(each.x - left.x) * cell, area.y + real(top - each.y) * cell, cell, cell},
        tile, palette);
  }
}

void draw_logo(Canvas& canvas, const Rect& box, Align align) {
  constexpr std::string_view name = "LINEFALL";
  constexpr std::array spectrum{Piece::z, Piece::l, Piece::o, Piece::s,
                                Piece::i, Piece::j, Piece::t};
  const TextStyle style = canvas.fitted(
      name, box.w, {.size = std::floor(box.h * 0.8F), .face = Face::display, .tracking = 0.1F});
  const float width = canvas.width_of(name, style);
  const float bar = std::max(2.0F, std::round(style.size / 12));
  Rect area = box.centred(width, style.size + 3 * bar);
  area.x = std::round(box.x + (box.w - width) * real(index_of(align)) / 2);
  canvas.text(name, area.cut_top(style.size), style);
  // The end of the line is falling away.
  for (int index = 0; index < std::ssize(spectrum); ++index) {
    Rect part = area.column(index, std::ssize(spectrum), std::ceil(bar * 0.6F));
    part.y += real(std::max(index - 4, 0)) * bar;
    part.h = bar;
    canvas.rounded(part, bar / 3, colour_of(spectrum[index]));
  }
}

} // namespace linefall::game
