// Paints a Canvas pixel by pixel, for a browser that has no WebGL.
#pragma once

#include "game/render/canvas.hpp"

namespace linefall::game {

class Rasterizer {
public:
  /// Rows from the top, with colours that are not multiplied by alpha.
  std::span<const Pixel> paint(Canvas& canvas);

private:
  void paint_quad(const Vertex* vertices, const Atlas& atlas);
  void paint_rectangle(const Vertex* vertices, const Atlas& atlas);
  void paint_triangle(const Vertex* vertices);

  int width_ = 0;
  int height_ = 0;
  std::vector<Pixel> pixels_;
  std::vector<Pixel> backdrop_; // It changes only with the size.
};

} // namespace linefall::game
