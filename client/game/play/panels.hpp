// What stands around a well: hold, previews, figures, and the plate beneath.
#pragma once

#include "game/play/layout.hpp"
#include "game/play/scene.hpp"
#include "game/ui/ui.hpp"

namespace linefall::game {

/// All but the plate.
void draw_panels(Ui& ui, const Scene& scene, const SceneBoard& board,
                 const BoardLayout& board_layout, Palette palette);

void draw_plate(Ui& ui, const Scene& scene, const SceneBoard& board, const Rect& plate);

} // namespace linefall::game
