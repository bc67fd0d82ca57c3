#include "game/replays/playback_bar.hpp"

#include "game/render/wording.hpp"
#include "game/ui/widgets.hpp"
#include "language/translate.hpp"

#include <fmt/core.h>

namespace linefall::game {
namespace {

enum class Sign : std::uint8_t { step_back, run, pause, step_on };

bool on_two_lines(const Ui& ui) {
  return ui.canvas.bounds().w < ui.px(640);
}

/// Built of columns, each with a partly covered pixel at its ends, so that its edges are smooth.
void draw_arrowhead(Canvas& canvas, const Rect& box, int direction, Colour colour) {
  for (int column = 0; real(column) < box.w; ++column) {
    const float half = box.h / 2 * (1 - (real(column) + 0.5F) / box.w);
    const float whole = std::floor(half);
    const float x = direction > 0 ? box.x + real(column) : box.right() - 1 - real(column);
    canvas.fill({x, box.centre().y - whole - 1, 1, 2 * whole + 2}, faded(colour, half - whole));
    canvas.fill({x, box.centre().y - whole, 1, 2 * whole}, colour);
  }
}

bool sign_button(Ui& ui, const Rect& rect, Sign sign) {
  const std::array names{tr("Previous piece"), tr_in("a replay", "Play"), tr("Pause"),
                         tr("Next piece")};
  const bool clicked = ui.pointer_target(names[index_of(sign)], rect);
  card(ui, rect, {.hovered = ui.hovered(rect)});
  Rect box = rect.centred(2 * ui.px(7), 2 * ui.px(7));
  if (sign == Sign::pause) {
    ui.canvas.fill(box.cut_left(ui.px(5)), theme::accent);
    ui.canvas.fill(box.cut_right(ui.px(5)), theme::accent);
  } else if (sign == Sign::run) {
    draw_arrowhead(ui.canvas, box.moved({ui.px(1), 0}), 1, theme::accent);
  } else {
    const bool onwards = sign == Sign::step_on;
    ui.canvas.fill(onwards ? box.cut_right(ui.px(3)) : box.cut_left(ui.px(3)), theme::soft);
    draw_arrowhead(ui.canvas, box, onwards ? 1 : -1, theme::soft);
  }
  return clicked;
}

void draw_track(Ui& ui, Rect line, ReplayPlayer& replay_player) {
  const Rect elapsed = line.cut_left(ui.px(62));
  const Rect whole = line.cut_right(ui.px(62));
  const Rect track = line.centred(line.w - ui.px(20), ui.px(4));
  const auto length = static_cast<double>(std::max(replay_player.length(), 1ms).count());
  if (const auto at = ui.dragged(line)) {
    const double share = std::clamp((at->x - track.x) / track.w, 0.0F, 1.0F);
    replay_player.seek(Millis{std::llround(share * length)});
  }
  draw_slider(ui, track, real(static_cast<double>(replay_player.time().count()) / length));
  fitted_text(ui.canvas, clock_text(replay_player.time(), 1), elapsed,
              display_style(ui.px(15), theme::text, Align::centre));
  fitted_text(ui.canvas, clock_text(replay_player.length(), 1), whole,
              display_style(ui.px(15), theme::faint, Align::centre));
}

} // namespace

float playback_bar_height(const Ui& ui) {
  return ui.px(on_two_lines(ui) ? 76 : 46);
}

void draw_playback_bar(Ui& ui, ReplayPlayer& replay_player, Cues& cues) {
  Rect bar = ui.canvas.bounds().cut_bottom(playback_bar_height(ui));
  bar = bar.centred(std::min(bar.w - ui.px(24), ui.px(960)), bar.h);
  bar.cut_bottom(ui.px(10));
  Rect line = bar.cut_bottom(ui.px(36));
  const float width = ui.px(44);
  const float gap = ui.px(6);
  if (sign_button(ui, line.cut_left(width, gap), Sign::step_back)) {
    replay_player.step(-1, cues);
  }
  if (sign_button(ui, line.cut_left(width, gap),
                  replay_player.running() ? Sign::pause : Sign::run)) {
    replay_player.toggle_running();
  }
  if (sign_button(ui, line.cut_left(width, gap), Sign::step_on)) {
    replay_player.step(1, cues);
  }
  replay_player.change_speed(
      pointer_button(ui, line.cut_right(width), "+", theme::soft, tr("Faster")) ? 1 : 0);
  const Rect speed = line.cut_right(ui.px(58));
  replay_player.change_speed(
      pointer_button(ui, line.cut_right(width, gap), "−", theme::soft, tr("Slower")) ? -1 : 0);
  fitted_text(ui.canvas, fmt::format("{}×", replay_player.speed()), speed,
              display_style(ui.px(16), replay_player.speed() == 1 ? theme::text : theme::gold,
                            Align::centre));
  draw_track(ui, on_two_lines(ui) ? bar : line, replay_player);
}

} // namespace linefall::game
