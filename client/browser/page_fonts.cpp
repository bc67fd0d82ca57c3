#include "browser/page_fonts.hpp"

#include "browser/page.hpp"

#include <cstring>

LINEFALL_IMPORT("setTextLanguage") void set_text_language();
LINEFALL_IMPORT("measureText") float measure_text(int face, int size);

/// Writes the left, top, width and height, and queues the pixels.
LINEFALL_IMPORT("drawText")
void draw_text(int face, int size, bool right_to_left, float shift, int* box);

namespace linefall::browser {

void PageFonts::set_language(std::string_view tag) {
  give_text(tag);
  set_text_language();
}

float PageFonts::advance(const game::Cluster& cluster) {
  give_text(cluster.text);
  return measure_text(static_cast<int>(cluster.face), cluster.size);
}

game::Glyph PageFonts::draw(const game::Cluster& cluster, float shift) {
  give_text(cluster.text);
  std::array<int, 4> box{};
  draw_text(static_cast<int>(cluster.face), cluster.size,
            cluster.direction == game::Direction::right_to_left, shift, box.data());
  const std::string pixels = take_text();
  game::Glyph glyph{box[0], box[1], box[2], box[3]};
  glyph.pixels.resize(pixels.size() / 4);
  std::memcpy(glyph.pixels.data(), pixels.data(), pixels.size());
  return glyph;
}

} // namespace linefall::browser
