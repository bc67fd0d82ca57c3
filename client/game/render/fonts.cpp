#include "game/render/fonts.hpp"

#include "game/render/atlas.hpp"
#include "game/render/embedded.hpp"

#include <freetype/freetype.h>

#include <optional>
#include <stdexcept>

namespace linefall::game {
namespace {

/// Fonts that systems often have, for the scripts that ours lack.
constexpr std::array spare_fonts{
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
    "C:/Windows/Fonts/segoeui.ttf",
    "C:/Windows/Fonts/msyh.ttc",
    "C:/Windows/Fonts/malgun.ttf",
};

FT_Face open_face(FT_Library library, std::string_view bytes) {
  FT_Face face = nullptr;
  if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                         static_cast<FT_Long>(bytes.size()), 0, &face) != 0) {
    throw std::runtime_error{"an embedded font is damaged. Build the game again"};
  }
  return face;
}

Glyph rasterize(FT_Face face, const GlyphId& id) {
  FT_Vector shift{.x = id.phase * 64 / glyph_phases, .y = 0};
  FT_Set_Transform(face, nullptr, &shift);
  if (FT_Set_Pixel_Sizes(face, 0, static_cast<FT_UInt>(id.size)) != 0 ||
      FT_Load_Char(face, id.character, FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT) != 0) {
    return {};
  }
  const FT_Bitmap& bitmap = face->glyph->bitmap;
  Glyph glyph{.advance = real(face->glyph->linearHoriAdvance) / 65536,
              .left = face->glyph->bitmap_left,
              .top = face->glyph->bitmap_top,
              .width = static_cast<int>(bitmap.width),
              .height = static_cast<int>(bitmap.rows)};
  for (std::ptrdiff_t y = 0; y < glyph.height; ++y) {
    const std::uint8_t* row = bitmap.buffer + y * bitmap.pitch;
    glyph.coverage.insert(glyph.coverage.end(), row, row + glyph.width);
  }
  return glyph;
}

} // namespace

struct Fonts::Library {
  FT_Library handle = nullptr;
  FT_Face body = nullptr;
  FT_Face display = nullptr;

  std::array<std::optional<FT_Face>, spare_fonts.size()> spares; // Null for one that is not there.

  /// Ours if it can be; a font that has the character; or ours, to draw an empty box.
  FT_Face body_for(char32_t character) {
    for (std::size_t index = 0; FT_Get_Char_Index(body, character) == 0 && index < spares.size();
         ++index) {
      if (FT_Face face = nullptr; !spares[index]) {
        spares[index] = FT_New_Face(handle, spare_fonts[index], 0, &face) == 0 ? face : nullptr;
      }
      if (*spares[index] != nullptr && FT_Get_Char_Index(*spares[index], character) != 0) {
        return *spares[index];
      }
    }
    return body;
  }

  ~Library() { FT_Done_FreeType(handle); }
};

Fonts::Fonts() : library_{std::make_unique<Library>()} {
  FT_Init_FreeType(&library_->handle);
  library_->body = open_face(library_->handle, embedded("body font"));
  library_->display = open_face(library_->handle, embedded("display font"));
}

Fonts::~Fonts() = default;

const Glyph& Fonts::glyph(const GlyphId& id) {
  const auto [entry, is_new] =
      glyphs_.try_emplace(sprite_key(SpriteKind::glyph, id.size, id.variant()));
  if (is_new) {
    // The display font maps the arrows to empty glyphs.
    const bool arrow = id.character >= U'←' && id.character <= U'⇿';
    const bool display = id.face == Face::display && !arrow &&
                         FT_Get_Char_Index(library_->display, id.character) != 0;
    entry->second = rasterize(display ? library_->display : library_->body_for(id.character), id);
  }
  return entry->second;
}

bool Fonts::has(char32_t character) const {
  return FT_Get_Char_Index(library_->body, character) != 0;
}

} // namespace linefall::game
