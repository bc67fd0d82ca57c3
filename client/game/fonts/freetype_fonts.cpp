#include "game/fonts/freetype_fonts.hpp"

#include "game/fonts/embedded.hpp"
#include "game/render/geometry.hpp"
#include "wire/text.hpp"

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

} // namespace

struct FreeTypeFonts::Library {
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

  /// Null if the character cannot be loaded.
  FT_GlyphSlot load(Cluster cluster, float shift, FT_Int32 flags) {
    const char32_t character = take_code_point(cluster.text);
    // The display font maps the arrows to empty glyphs.
    const bool arrow = character >= U'←' && character <= U'⇿';
    FT_Face face =
        cluster.face == Face::display && !arrow && FT_Get_Char_Index(display, character) != 0
            ? display
            : body_for(character);
    FT_Vector offset{.x = static_cast<FT_Pos>(shift * 64), .y = 0};
    FT_Set_Transform(face, nullptr, &offset);
    const bool loaded = FT_Set_Pixel_Sizes(face, 0, static_cast<FT_UInt>(cluster.size)) == 0 &&
                        FT_Load_Char(face, character, flags | FT_LOAD_TARGET_LIGHT) == 0;
    return loaded ? face->glyph : nullptr;
  }

  ~Library() { FT_Done_FreeType(handle); }
};

FreeTypeFonts::FreeTypeFonts() : library_{std::make_unique<Library>()} {
  FT_Init_FreeType(&library_->handle);
  library_->body = open_face(library_->handle, embedded("body font"));
  library_->display = open_face(library_->handle, embedded("display font"));
}

FreeTypeFonts::~FreeTypeFonts() = default;

float FreeTypeFonts::advance(const Cluster& cluster) {
  FT_GlyphSlot slot = library_->load(cluster, 0, FT_LOAD_DEFAULT);
  return slot == nullptr ? 0 : real(slot->linearHoriAdvance) / 65536;
}

Glyph FreeTypeFonts::draw(const Cluster& cluster, float shift) {
  FT_GlyphSlot slot = library_->load(cluster, shift, FT_LOAD_RENDER);
  if (slot == nullptr) {
    return {};
  }
  const FT_Bitmap& bitmap = slot->bitmap;
  Glyph glyph{.left = slot->bitmap_left,
              .top = slot->bitmap_top,
              .width = static_cast<int>(bitmap.width),
              .height = static_cast<int>(bitmap.rows)};
  for (std::ptrdiff_t y = 0; y < glyph.height; ++y) {
    for (int x = 0; x < glyph.width; ++x) {
      glyph.pixels.push_back({255, 255, 255, bitmap.buffer[y * bitmap.pitch + x]});
    }
  }
  return glyph;
}

bool FreeTypeFonts::has(char32_t character) const {
  return FT_Get_Char_Index(library_->body, character) != 0;
}

} // namespace linefall::game
