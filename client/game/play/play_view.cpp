#include "game/play/play_view.hpp"

#include "game/play/scene_painter.hpp"

namespace linefall::game {

PlayViewClick draw_play_view(Ui& ui, const Scene& scene, const Hud& hud, const Settings& settings,
                             const Look& look, Viewer viewer, float footer, float header) {
  const PlayShape shape{.boards = static_cast<int>(scene.boards.size()),
                        .previews = scene.rules.previews,
                        .viewer = viewer,
                        .touch = ui.device() == Device::touch,
                        .gestures = settings.gestures,
                        .foot = footer,
                        .head = header};
  const PlayLayout layout = lay_out_play(ui.canvas.viewport(), shape);
  if (viewer == Viewer::player && !shape.has_pad()) {
    ui.touch_zones.gestures = layout.boards_area;
    ui.touch_zones.step = std::clamp(layout.board_layouts.front().well.cell, ui.px(24), ui.px(34));
  }
  draw_auras(ui.canvas, scene, layout);
  PlayViewClick click{draw_hud(ui, hud, layout, settings.bindings)};
  draw_scene(ui, scene, layout, look);
  for (std::size_t index = 0; index < scene.boards.size(); ++index) {
    click.board = ui.clicked(layout.board_layouts[index].well.rect) ? index : click.board;
  }
  return click;
}

} // namespace linefall::game
