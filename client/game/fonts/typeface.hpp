// One face of a font file: HarfBuzz shapes with it, and FreeType draws its glyphs.
#pragma once

#include "game/render/fonts.hpp"

#include <freetype/freetype.h>
#include <hb.h>

#include <memory>
#include <string>

namespace linefall::game {

class Typeface {
public:
  /// The bytes must outlive it. Null if they are no font.
  static std::unique_ptr<Typeface> from_bytes(FT_Library library, std::string_view bytes);

  /// Null if the file is missing or damaged. `index` chooses a face of a collection.
  static std::unique_ptr<Typeface> from_file(FT_Library library, const std::string& path,
                                             int index);

  Typeface(FT_Face face, hb_blob_t* blob, int index);
  ~Typeface();

  Typeface(const Typeface&) = delete;
  Typeface& operator=(const Typeface&) = delete;

  /// 0 if it lacks the character.
  unsigned glyph_for(char32_t character) const { return FT_Get_Char_Index(face_, character); }

  /// It measures in the font's own units.
  hb_font_t* shaper() const { return shaper_; }
  float units_in_an_em() const;

  /// `shift` is a part of a pixel to the right.
  Glyph draw(unsigned glyph, int size, float shift);

private:
  Glyph draw_picture(unsigned glyph, int size);

  FT_Face face_;
  hb_font_t* shaper_;
  int size_ = 0;
};

} // namespace linefall::game
