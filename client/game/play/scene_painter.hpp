// Draws a Scene into its layout: every board, its panels, the attacks and the overlay.
#pragma once

#include "game/play/layout.hpp"
#include "game/play/scene.hpp"
#include "game/ui/ui.hpp"

namespace linefall::game {

/// The light behind the large boards, which goes beneath everything else.
void draw_auras(Canvas& canvas, const Scene& scene, const PlayLayout& layout);

void draw_scene(Ui& ui, const Scene& scene, const PlayLayout& layout, const Look& look);

} // namespace linefall::game
