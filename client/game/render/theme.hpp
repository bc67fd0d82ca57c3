// The game's colours.
#pragma once

#include "engine/stack.hpp"
#include "game/render/geometry.hpp"

namespace linefall::game {

/// Each part is from 0 to 1.
struct Colour {
  float r = 0;
  float g = 0;
  float b = 0;
  float a = 1;
  bool light = false; ///< It adds to what is beneath, rather than covering it.

  friend constexpr bool operator==(const Colour&, const Colour&) = default;
};

constexpr Colour rgb(std::uint32_t hex) {
  return {real(hex >> 16U) / 255, real((hex >> 8U) & 255U) / 255, real(hex & 255U) / 255};
}

constexpr Colour faded(Colour colour, float opacity) {
  colour.a *= std::clamp(opacity, 0.0F, 1.0F);
  return colour;
}

constexpr Colour as_light(Colour colour, float strength) {
  colour.light = true;
  return faded(colour, strength);
}

constexpr Colour mixed(Colour from, Colour to, float share) {
  const auto between = [share](float a, float b) { return a + (b - a) * share; };
  return {between(from.r, to.r), between(from.g, to.g), between(from.b, to.b),
          between(from.a, to.a), from.light};
}

/// How light a colour is in greyscale.
constexpr float grey_of(Colour colour) {
  return 0.299F * colour.r + 0.587F * colour.g + 0.114F * colour.b;
}

namespace theme {

inline constexpr Colour white = rgb(0xFFFFFF);
inline constexpr Colour space = rgb(0x05060F);
inline constexpr Colour panel = rgb(0x10142A);
inline constexpr Colour raised = rgb(0x1E2547);
inline constexpr Colour edge = rgb(0x2B335C);
inline constexpr Colour text = rgb(0xEDF0FF);
inline constexpr Colour soft = rgb(0x9BA4CC);
inline constexpr Colour faint = rgb(0x7B85B2);
inline constexpr Colour accent = rgb(0x5BC0EB);
inline constexpr Colour gold = rgb(0xFDE74C);
inline constexpr Colour good = rgb(0x9BC53D);
inline constexpr Colour warning = rgb(0xFA7921);
inline constexpr Colour danger = rgb(0xFF4D5E);
inline constexpr Colour violet = rgb(0xB585F5);

} // namespace theme

enum class Skin : std::uint8_t { classic, flat, outline, glossy };

/// How blocks are coloured and drawn.
struct Palette {
  bool colour_blind = false;
  Skin skin = Skin::classic;
};

/// The colour-blind colours keep their hues, and are spread evenly from dark to light.
constexpr Colour colour_of(Tile tile, Palette palette = {}) {
  constexpr std::array<std::uint32_t, 8> standard{0x5BC0EB, 0xFDE74C, 0x9B5DE5, 0x9BC53D,
                                                  0xE55934, 0x3A86FF, 0xFA7921, 0x5A6180};
  constexpr std::array<std::uint32_t, 8> spread{0xA5E6FF, 0xFFF9B0, 0xA869E8, 0x9BD955,
                                                0xC8401E, 0x1F47D6, 0xFF8A24, 0x30333F};
  return rgb((palette.colour_blind ? spread : standard)[index_of(tile)]);
}

constexpr Colour colour_of(Piece piece, Palette palette = {}) {
  return colour_of(tile_of(piece), palette);
}

/// Teams count from 1.
constexpr Colour team_colour(int team) {
  constexpr std::array colours{theme::accent, theme::warning, theme::good, theme::violet};
  return team < 1 ? theme::text : colours[static_cast<std::size_t>(team - 1) % colours.size()];
}

} // namespace linefall::game
