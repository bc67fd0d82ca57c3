#include "game/play/play_view.hpp"

#include "game/play/scene_painter.hpp"

namespace linefall::game {

PlayViewClick draw_play_view(Ui& ui, const Scene& scene, const Hud& hud, const Bindings& bindings,
                             const Look& look, Viewer viewer, float footer) {
  const Rect window = ui.canvas.bounds();
  const PlayLayout layout =
      lay_out_play({window.w, window.h}, static_cast<int>(scene.boards.size()),
                   scene.rules.previews, viewer, footer);
  draw_auras(ui.canvas, scene, layout);
  PlayViewClick click{draw_hud(ui, hud, layout, scene.boards.front().view, bindings, look.palette)};
  draw_scene(ui, scene, layout, look);
  for (std::size_t index = 0; index < scene.boards.size(); ++index) {
    click.board = ui.clicked(layout.board_layouts[index].well.rect) ? index : click.board;
  }
  return click;
}

} // namespace linefall::game
