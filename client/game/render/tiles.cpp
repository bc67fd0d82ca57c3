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

/// One pixel of a tile, for a skin to colour.
struct TilePoint {
  Point at;
  Rect body; ///< The tile, less the gap to its neighbours.
  float side = 0;
  Colour base;

  /// From 0 at the top of the body to 1 at its bottom.
  float down() const { return (at.y - body.y) / body.h; }

  /// How much of the pixel is in the body, once that is inset and rounded. `radius` is in sides.
  float inside(float inset, float radius) const {
    return coverage_at(distance_outside(at, body.inset(inset), side * radius));
  }
};

/// A bright rim, and an inset face that deepens towards its top. A mark takes the face's place.
Colour classic_pixel(const TilePoint& point, bool marked) {
  const auto& [at, body, side, base] = point;
  const float down = point.down();
  const float distance = distance_outside(at, body, side * corner_radius(Skin::classic));
  Colour colour = mixed(mixed(base, theme::white, 0.16F), mixed(base, theme::space, 0.14F), down);
  const float rim = 1 - coverage_at(distance + std::max(1.0F, side / 22));
  colour = mixed(colour, theme::white, rim * 0.4F * (1 - down) * (1 - down));
  if (!marked && side >= 12) {
    colour = mixed(colour, mixed(base, theme::space, 0.24F - 0.26F * down),
                   point.inside(std::round(side * 0.2F), 0.06F));
  }
  return faded(colour, coverage_at(distance));
}

/// A thick, bright edge around a dark face.
Colour outline_pixel(const TilePoint& point) {
  const float thickness = std::max(std::round(point.side / 10), 1.0F);
  const Colour edge = mixed(point.base, theme::white, grey_of(point.base) < 0.35F ? 0.25F : 0.1F);
  const Colour face = mixed(theme::space, point.base, 0.2F + 0.14F * point.down());
  return faded(mixed(edge, face, point.inside(thickness, 0.09F)),
               point.inside(0, corner_radius(Skin::outline)));
}

/// A rounded bead: dark at the rim, lit from below, with a reflection on its upper half.
Colour glossy_pixel(const TilePoint& point) {
  const auto& [at, body, side, base] = point;
  const float down = point.down();
  const float rim = std::max(std::round(side / 20), 1.0F);
  const float from_foot = std::hypot((at.x - body.centre().x) / side * 1.2F, down - 1);
  const Colour face = mixed(mixed(base, theme::space, 0.12F), mixed(base, theme::white, 0.4F),
                            std::max(1 - from_foot * 2, 0.0F));
  const Colour colour = mixed(mixed(base, theme::space, 0.4F), face, point.inside(rim, 0.17F));
  const Rect reflection = body.inset(2 * rim).cut_top(std::round(body.h * 0.4F));
  const float shine = coverage_at(distance_outside(at, reflection, side * 0.13F));
  const float strength = std::min(0.25F + grey_of(base), 0.75F) * std::max(1 - 1.7F * down, 0.0F);
  return faded(mixed(colour, theme::white, shine * strength),
               point.inside(0, corner_radius(Skin::glossy)));
}

Colour skin_pixel(const TilePoint& point, Palette palette) {
  switch (palette.skin) {
  case Skin::flat:
    return faded(point.base, point.inside(0, 0));
  case Skin::outline:
    return outline_pixel(point);
  case Skin::glossy:
    return glossy_pixel(point);
  case Skin::classic:
    break;
  }
  return classic_pixel(point, palette.colour_blind);
}

Colour tile_pixel(Point at, float side, Tile tile, Palette palette) {
  const float gap = std::max(1.0F, std::round(side / 28));
  const TilePoint point{at, {0, gap, side - gap, side - gap}, side, colour_of(tile, palette)};
  const Colour colour = skin_pixel(point, palette);
  if (!palette.colour_blind) {
    return colour;
  }
  const float mark =
      coverage_at(outside_mark(tile, (at - point.body.centre()) * (1 / side)) * side);
  const bool on_light = palette.skin != Skin::outline && grey_of(point.base) > 0.5F;
  return mixed(colour, on_light ? theme::space : theme::white, mark * 0.7F);
}

} // namespace

void draw_tile(Canvas& canvas, const Rect& square, Tile tile, Palette palette, Colour tint) {
  const int side = static_cast<int>(square.w);
  const auto variant = static_cast<std::uint32_t>(
      index_of(palette.skin) << 8U | index_of(tile) << 1U | (palette.colour_blind ? 1U : 0U));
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
