#include "game/fonts/typeface.hpp"

#include "game/render/geometry.hpp"

namespace linefall::game {
namespace {

using Rgba = std::array<std::uint8_t, 4>;

const std::uint8_t* row_of(const FT_Bitmap& bitmap, int y) {
  return bitmap.buffer + static_cast<std::ptrdiff_t>(y) * bitmap.pitch;
}

/// The mean colour of a square of a picture, whose pixels are blue, green, red and alpha,
/// multiplied.
Rgba mean_of(const FT_Bitmap& picture, Point corner, float side) {
  const auto from = [](float edge) { return std::max(static_cast<int>(std::lround(edge)), 0); };
  const int right = std::max(from(corner.x + side), from(corner.x) + 1);
  const int bottom = std::max(from(corner.y + side), from(corner.y) + 1);
  std::array<int, 4> sums{};
  for (int y = from(corner.y); y < std::min(bottom, static_cast<int>(picture.rows)); ++y) {
    for (int x = from(corner.x); x < std::min(right, static_cast<int>(picture.width)); ++x) {
      for (int part = 0; part < 4; ++part) {
        sums[part] += row_of(picture, y)[4 * x + part];
      }
    }
  }
  const auto colour = [&](int part) {
    return static_cast<std::uint8_t>(std::min(255LL * sums[part] / std::max(sums[3], 1), 255LL));
  };
  const int area = (right - from(corner.x)) * (bottom - from(corner.y));
  return {colour(2), colour(1), colour(0), static_cast<std::uint8_t>(sums[3] / area)};
}

Glyph scaled_picture(FT_GlyphSlot slot, float scale) {
  Glyph glyph{.left = static_cast<int>(std::lround(real(slot->bitmap_left) * scale)),
              .top = static_cast<int>(std::lround(real(slot->bitmap_top) * scale)),
              .width = static_cast<int>(std::ceil(real(slot->bitmap.width) * scale)),
              .height = static_cast<int>(std::ceil(real(slot->bitmap.rows) * scale))};
  for (int y = 0; y < glyph.height; ++y) {
    for (int x = 0; x < glyph.width; ++x) {
      glyph.pixels.push_back(
          mean_of(slot->bitmap, Point{real(x), real(y)} * (1 / scale), 1 / scale));
    }
  }
  return glyph;
}

Glyph white_glyph(FT_GlyphSlot slot) {
  Glyph glyph{.left = slot->bitmap_left,
              .top = slot->bitmap_top,
              .width = static_cast<int>(slot->bitmap.width),
              .height = static_cast<int>(slot->bitmap.rows)};
  for (int y = 0; y < glyph.height; ++y) {
    for (int x = 0; x < glyph.width; ++x) {
      glyph.pixels.push_back({255, 255, 255, row_of(slot->bitmap, y)[x]});
    }
  }
  return glyph;
}

} // namespace

std::unique_ptr<Typeface> Typeface::from_bytes(FT_Library library, std::string_view bytes) {
  FT_Face face = nullptr;
  if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                         static_cast<FT_Long>(bytes.size()), 0, &face) != 0) {
    return nullptr;
  }
  return std::make_unique<Typeface>(face,
                                    hb_blob_create(bytes.data(),
                                                   static_cast<unsigned>(bytes.size()),
                                                   HB_MEMORY_MODE_READONLY, nullptr, nullptr),
                                    0);
}

std::unique_ptr<Typeface> Typeface::from_file(FT_Library library, const std::string& path,
                                              int index) {
  FT_Face face = nullptr;
  if (FT_New_Face(library, path.c_str(), index, &face) != 0) {
    return nullptr;
  }
  return std::make_unique<Typeface>(face, hb_blob_create_from_file(path.c_str()), index);
}

Typeface::Typeface(FT_Face face, hb_blob_t* blob, int index) : face_{face} {
  hb_face_t* tables = hb_face_create(blob, static_cast<unsigned>(index));
  shaper_ = hb_font_create(tables);
  hb_face_destroy(tables);
  hb_blob_destroy(blob);
}

Typeface::~Typeface() {
  hb_font_destroy(shaper_);
  FT_Done_Face(face_);
}

float Typeface::units_in_an_em() const {
  return real(hb_face_get_upem(hb_font_get_face(shaper_)));
}

Glyph Typeface::draw(unsigned glyph, int size, float shift) {
  if (!FT_IS_SCALABLE(face_)) {
    return draw_picture(glyph, size);
  }
  if (size != size_ && FT_Set_Pixel_Sizes(face_, 0, static_cast<FT_UInt>(size)) != 0) {
    return {};
  }
  size_ = size;
  FT_Vector offset{.x = static_cast<FT_Pos>(shift * 64), .y = 0};
  FT_Set_Transform(face_, nullptr, &offset);
  if (FT_Load_Glyph(face_, glyph,
                    FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP | FT_LOAD_COLOR) !=
      0) {
    return {};
  }
  return face_->glyph->bitmap.pixel_mode == FT_PIXEL_MODE_BGRA ? scaled_picture(face_->glyph, 1)
                                                               : white_glyph(face_->glyph);
}

/// An emoji font has its pictures in a few sizes only, of which the last is the largest.
Glyph Typeface::draw_picture(unsigned glyph, int size) {
  if (FT_Select_Size(face_, face_->num_fixed_sizes - 1) != 0 ||
      FT_Load_Glyph(face_, glyph, FT_LOAD_COLOR) != 0 ||
      face_->glyph->bitmap.pixel_mode != FT_PIXEL_MODE_BGRA) {
    return {};
  }
  return scaled_picture(face_->glyph, real(size) / real(face_->size->metrics.y_ppem));
}

} // namespace linefall::game
