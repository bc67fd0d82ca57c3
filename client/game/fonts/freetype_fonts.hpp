// Text in the window: the embedded fonts and the system's, shaped and drawn. No window is needed.
#pragma once

#include "game/render/fonts.hpp"

#include <memory>

namespace linefall::game {

class Typefaces;

/// A character that the display face lacks comes from the body face, or else from a font of the
/// system.
class FreeTypeFonts final : public Fonts {
public:
  FreeTypeFonts();
  ~FreeTypeFonts() override;

  void set_language(std::string_view tag) override;
  float advance(const Cluster& cluster) override;
  Glyph draw(const Cluster& cluster, float shift) override;
  std::vector<Edges> edges(const Cluster& cluster) override;

  /// Whether the embedded fonts have it, so that it shows on any system.
  bool has(char32_t character) const;

private:
  std::unique_ptr<Typefaces> typefaces_;
};

} // namespace linefall::game
