// Text as the browser draws it, so that every script and emoji that it knows is readable.
#pragma once

#include "game/render/fonts.hpp"

namespace linefall::browser {

class PageFonts final : public game::Fonts {
public:
  void set_language(std::string_view tag) override;
  float advance(const game::Cluster& cluster) override;
  game::Glyph draw(const game::Cluster& cluster, float shift) override;
};

} // namespace linefall::browser
