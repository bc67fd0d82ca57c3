#include "game/play/play_view.hpp"

#include "game/play/scene_painter.hpp"
#include "game/ui/toasts.hpp"

namespace linefall::game {

namespace {

/// Gives the toasts a place that is free, or the foot of the first board's room for callouts.
/// Returns false if neither is large enough.
bool place_toasts(Ui& ui, PlayLayout& layout) {
  const auto fits = [&](const Rect& place) {
    return place.w >= ui.px(100) && ui.toasts->height_of_latest(ui, place.w) <= place.h;
  };
  if (const auto spare = std::ranges::find_if(layout.spare, fits); spare != layout.spare.end()) {
    ui.toast_area = *spare;
    return true;
  }
  Rect& callouts = layout.board_layouts.front().callouts;
  if (!fits(callouts)) {
    return false;
  }
  ui.toast_area =
      callouts.cut_bottom(std::min(ui.toasts->height_of_all(ui, callouts.w), callouts.h));
  return true;
}

/// The boards make way for toasts only in a window that has no other room for them.
PlayLayout lay_out_with_toasts(Ui& ui, PlayShape shape) {
  const Viewport& viewport = ui.canvas.viewport();
  PlayLayout layout = lay_out_play(viewport, shape);
  if (ui.toast_area.empty() || place_toasts(ui, layout)) {
    return layout;
  }
  Rect area = shape.area_in(viewport).inset(ui.px(8), 0);
  const float height = ui.toasts->height_of_latest(ui, area.w) + ui.px(4);
  ui.toast_area = area.cut_top(height);
  shape.margins.head += height;
  return lay_out_play(viewport, shape);
}

} // namespace

PlayViewClick draw_play_view(Ui& ui, const Scene& scene, const Hud& hud, const Settings& settings,
                             const Look& look, Viewer viewer, Margins margins) {
  const PlayShape shape{.boards = static_cast<int>(scene.boards.size()),
                        .previews = scene.rules.previews,
                        .viewer = viewer,
                        .touch = ui.device() == Device::touch,
                        .gestures = settings.gestures,
                        .minimal = settings.minimal_display || hud.minimal,
                        .feed = scene.crowd() && !scene.race(),
                        .dropped = scene.dropped,
                        .margins = margins};
  const PlayLayout layout = lay_out_with_toasts(ui, shape);
  if (viewer == Viewer::player && !shape.has_pad()) {
    ui.touch_zones.gestures = layout.boards_area;
    ui.touch_zones.step = std::clamp(layout.board_layouts.front().well.cell, ui.px(24), ui.px(34));
  }
  if (look.effects != EffectsLevel::none) {
    draw_auras(ui.canvas, scene, layout);
  }
  PlayViewClick click{draw_hud(ui, hud, layout, settings.bindings)};
  draw_scene(ui, scene, layout, look);
  for (std::size_t index = 0; index < scene.boards.size(); ++index) {
    click.board = ui.clicked(layout.board_layouts[index].well.rect) ? index : click.board;
  }
  return click;
}

} // namespace linefall::game
