#include "game/watch/watch_screen.hpp"

#include "game/play/flanked_layout.hpp"
#include "game/play/knock_outs.hpp"
#include "game/play/scene_painter.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

class WatchScreen final : public Screen {
public:
  WatchScreen(std::shared_ptr<RoomWatcher> watcher, Ground ground)
      : Screen{Scope::menu}, watcher_{std::move(watcher)}, ground_{ground} {}

  std::string_view name() const override { return translatable("Watching"); }
  bool bare() const override { return true; }
  bool live() const override { return true; }

  void update(Context& context) override {
    watcher_->update(context);
    context.cues.clear(); // A page that is only watched makes no sound.
  }

  void draw(Context& context, Ui& ui) override {
    Scene scene = watcher_->display() != nullptr ? watcher_->display()->scene() : Scene{};
    if (scene.boards.empty()) {
      return;
    }
    scene.over_video = ground_ == Ground::video;
    scene.alike = watcher_->featured() == PlayerId::nobody;
    if (scene.alike) {
      show_alike(scene);
    }
    if (scene.boards.front().view.phase == Phase::paused) {
      scene.overlay = {.headline = std::string{tr("PAUSED")}};
    }
    drop_knocked_out(scene);
    Rect area = ui.canvas.bounds().inset(ui.px(4));
    const Rect feed = scene.crowd() && !scene.race()
                          ? area.cut_bottom(ui.px(feed_line_height) * (area.h > ui.px(600) ? 2 : 1))
                          : Rect{};
    const int count = static_cast<int>(scene.boards.size());
    const PlayLayout layout{
        .board_layouts = scene.alike ? lay_out_alike(area, count, scene.rules.previews, ui.px)
                                     : lay_out_one_large(area, count, scene.rules.previews, ui.px,
                                                         {}, scene.dropped),
        .area = area,
        .feed = feed};
    draw_scene(ui, scene, layout, context.look());
    for (int index = 0; index < count; ++index) {
      if (ui.pointer_target(tr("Board of {}", scene.boards[index].name),
                            layout.board_layouts[index].well.rect)) {
        watcher_->choose(PlayerId{scene.boards[index].id});
      }
    }
  }

private:
  /// In the order of their seats, and with no marks of who attacks whom.
  void show_alike(Scene& scene) const {
    const client::Round& round = *watcher_->session()->round();
    std::ranges::sort(scene.boards, {},
                      [&](const SceneBoard& board) { return round.find(PlayerId{board.id}); });
    for (SceneBoard& board : scene.boards) {
      board.target = board.attacker = false;
    }
  }

  std::shared_ptr<RoomWatcher> watcher_;
  Ground ground_;
};

} // namespace

ScreenPointer watch_screen(std::shared_ptr<RoomWatcher> watcher, Ground ground) {
  return std::make_unique<WatchScreen>(std::move(watcher), ground);
}

} // namespace linefall::game
