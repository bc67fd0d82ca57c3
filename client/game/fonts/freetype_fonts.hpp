// The embedded fonts, drawn by FreeType. No window is needed.
#pragma once

#include "game/render/fonts.hpp"

#include <memory>

namespace linefall::game {

/// A character that the display face lacks comes from the body face, or else from a font of the
/// system.
class FreeTypeFonts final : public Fonts {
public:
  FreeTypeFonts();
  ~FreeTypeFonts() override;

  bool shapes() const override { return false; }
  float advance(const Cluster& cluster) override;
  Glyph draw(const Cluster& cluster, float shift) override;

  /// Whether the embedded fonts have it, so that it shows on any system.
  bool has(char32_t character) const;

private:
  struct Library;
  std::unique_ptr<Library> library_;
};

} // namespace linefall::game
