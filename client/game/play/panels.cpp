#include "game/play/panels.hpp"

#include "game/play/race_places.hpp"
#include "game/play/round_text.hpp"
#include "game/render/tiles.hpp"
#include "game/render/wording.hpp"
#include "game/settings/records.hpp"
#include "game/ui/widgets.hpp"

#include <fmt/core.h>

namespace linefall::game {
namespace {

float cell_to_fit(const Rect& box) {
  return std::max(std::floor(std::min(box.w / 4.8F, box.h / 2.5F)), 1.0F);
}

/// A slim panel has less margin.
Rect inside_of_panel(Ui& ui, const Rect& rect) {
  card(ui, rect, {});
  return rect.inset(ui.px(rect.w < ui.px(100) ? 5 : 10), 0);
}

/// Returns the space under the caption.
Rect titled_panel(Ui& ui, const Rect& rect, std::string_view caption) {
  Rect inside = inside_of_panel(ui, rect).inset(0, ui.px(5));
  const bool slim = rect.w < ui.px(100);
  fitted_text(ui.canvas, caption, inside.cut_top(ui.px(slim ? 18 : 22)),
              caption_style(ui, theme::faint, slim ? Align::centre : Align::left));
  return inside;
}

void draw_previews(Ui& ui, const Rect& rect, const BoardView& view, int count, Palette palette) {
  Rect rest = titled_panel(ui, rect, "NEXT");
  const float pitch = std::floor(rest.h / real(count));
  for (const Piece piece : view.previews) {
    const Rect box = rest.cut_top(pitch);
    draw_piece(ui.canvas, box, cell_to_fit(box), piece, tile_of(piece), palette);
  }
}

using Figures = std::vector<SceneFigure>;

/// With room for fewer than five, the mode's main figure comes first.
Figures figures_for(const Scene& scene, const SceneBoard& board, int most) {
  if (!scene.figures.empty() && &board == &scene.boards.front()) {
    const auto shown = most >= std::ssize(scene.figures) ? most : std::clamp(most, 1, 3);
    return {scene.figures.begin(),
            scene.figures.begin() + std::min<std::ptrdiff_t>(shown, std::ssize(scene.figures))};
  }
  const BoardView& view = board.view;
  const Stats& stats = view.stats;
  const bool versus = has_attacks(scene.rules);
  const std::string attack =
      fmt::format("{:.1f}", rate(stats.attack, std::max(view.time, 1000ms), 1min));
  Figures all{
      {"SCORE", grouped(stats.score)},
      {"LINES", std::to_string(stats.lines)},
      {"LEVEL", std::to_string(stats.level)},
      {versus ? "ATTACK / MIN" : "BEST", versus ? attack : scene.best},
      {"COMBO", stats.combo > 0 ? fmt::format("×{}", stats.combo) : "–"},
  };
  if (scene.race()) {
    all[3] = {"PLACE", ordinal(board.place)};
  }
  if (most >= std::ssize(all)) {
    return all;
  }
  Figures few{all[0], all[1], all[2]};
  if (versus) {
    few = {{"APM", attack}, all[1], all[4]};
  } else if (goes_by_time(scene.rules)) {
    few = {all[1], {"PIECES", std::to_string(stats.pieces)}, all[3]};
  }
  few.resize(std::clamp(most, 1, 3));
  return few;
}

void draw_figures(Ui& ui, Rect rect, const Scene& scene, const SceneBoard& board) {
  const Stats& stats = board.view.stats;
  const Figures figures = figures_for(scene, board, static_cast<int>(rect.h / ui.px(34)));
  const bool roomy = rect.w >= ui.px(100);
  if (const float most = ui.px(54) * real(figures.size()) + ui.px(10); rect.h > most && roomy) {
    rect = rect.cut_bottom(most);
  }
  rect = inside_of_panel(ui, rect);
  rect.cut_top(ui.px(10));
  const float pitch = std::floor(rect.h / real(figures.size()));
  for (const auto& [caption, value, plain] : figures) {
    Rect box = rect.cut_top(pitch);
    const Colour colour = caption == "COMBO" && stats.combo > 1 ? theme::warning : plain;
    fitted_text(ui.canvas, caption, box.cut_top(std::round(pitch * 0.3F)),
                caption_style(ui, theme::faint, Align::right));
    if (roomy && caption == "COMBO" && stats.back_to_back) {
      const int run = stats.back_to_back_run;
      const bool charged = scene.rules.surge_from > 0 && run >= scene.rules.surge_from;
      Rect line{box.x, box.y, ui.px(run > 0 ? 56 : 42), std::round(pitch * 0.46F)};
      tag(ui, line, run > 0 ? fmt::format("B2B {}", run) : "B2B",
          charged ? theme::warning : theme::gold);
    }
    fitted_text(ui.canvas, value, box.cut_top(std::round(pitch * 0.46F)),
                display_style(std::round(pitch * 0.44F), value == "–" ? theme::faint : colour,
                              Align::right));
  }
}

std::string pace_of(const BoardView& view) {
  return fmt::format("{:.2f} pps", rate(view.stats.pieces, std::max(view.time, 1000ms), 1s));
}

/// The goal or the mode, the pace, and the clock.
void draw_solo_plate(Ui& ui, Rect plate, const Rules& rules, const BoardView& view) {
  const Millis time_left = rules.time_goal.value_or(Millis::max()) - view.time;
  const Millis shown = rules.time_goal && !goes_by_time(rules) ? time_left : view.time;
  const bool hurry = time_left < 10s;
  const bool roomy = plate.w > ui.px(250);
  const float part = std::floor(plate.w * (roomy ? 0.35F : 0.48F));
  fitted_text(ui.canvas, clock_text(shown, 1), plate.cut_right(part),
              display_style(ui.px(19), hurry ? theme::danger : theme::text, Align::right));
  if (const auto goal = rules.line_goal ? rules.line_goal : rules.garbage_goal) {
    const auto left = std::max<std::int64_t>(*goal - progress_of(rules, view.stats), 0);
    fitted_text(ui.canvas, fmt::format("{} to go", left), plate.cut_left(part),
                display_style(ui.px(19), theme::accent));
  } else if (part > ui.px(64)) {
    fitted_text(ui.canvas, upper_case(title_of(rules.mode)), plate.cut_left(part),
                caption_style(ui, theme::soft));
  }
  if (roomy) {
    fitted_text(ui.canvas, pace_of(view), plate,
                display_style(ui.px(14), theme::soft, Align::centre));
  }
}

void draw_name_plate(Ui& ui, Rect plate, const Scene& scene, const SceneBoard& board) {
  const bool out = board.view.phase == Phase::gameover;
  const bool own = !scene.watching && &board == &scene.boards.front() && board.team == 0;
  const Colour colour = out ? theme::faint : (own ? theme::accent : team_colour(board.team));
  if (plate.h < ui.px(30)) {
    const TextStyle style{std::round(plate.h * 0.62F), faded(colour, 0.8F), Face::body,
                          Align::centre};
    const std::string knockouts = board.knockouts > 0 ? fmt::format("{}★ ", board.knockouts) : "";
    const std::string wins = scene.first_to > 1 && scene.boards.size() == 2
                                 ? fmt::format("{}/{} ", board.wins, scene.first_to)
                                 : "";
    const std::string place = scene.race() ? ordinal(board.place) + " " : "";
    ui.canvas.text(place + knockouts + wins + board.name, plate, style);
    return;
  }
  if (scene.first_to > 1 && plate.w > ui.px(80)) {
    tag(ui, plate, fmt::format("{} / {}", board.wins, scene.first_to), theme::gold);
  }
  if (scene.boards.size() > 2 && board.knockouts > 0 && plate.w > ui.px(130)) {
    tag(ui, plate, fmt::format("{} K.O.", board.knockouts), theme::danger);
  }
  if (scene.race()) {
    fitted_text(ui.canvas, ordinal(board.place), plate.cut_left(ui.px(36), ui.px(4)),
                display_style(ui.px(18), board.place == 1 ? theme::gold : theme::soft));
  }
  if (plate.w > ui.px(scene.race() ? 130 : 200)) {
    fitted_text(ui.canvas,
                scene.race() ? race_standing(scene.rules, board.view) : pace_of(board.view),
                plate.cut_right(ui.px(76)), display_style(ui.px(14), theme::soft, Align::right));
  }
  ui.canvas.text(board.name, plate, display_style(ui.px(18), colour));
}

/// The held piece, greyed once hold has been used.
void draw_held(Canvas& canvas, const Rect& box, const BoardView& view, Palette palette) {
  if (view.hold) {
    draw_piece(canvas, box, cell_to_fit(box), *view.hold,
               view.hold_used ? Tile::garbage : tile_of(*view.hold), palette);
  }
}

} // namespace

void draw_panels(Ui& ui, const Scene& scene, const SceneBoard& board,
                 const BoardLayout& board_layout, Palette palette) {
  if (!board_layout.hold.empty() && scene.rules.hold) {
    draw_held(ui.canvas, titled_panel(ui, board_layout.hold, "HOLD"), board.view, palette);
  }
  if (!board_layout.previews.empty() && scene.rules.previews > 0) {
    draw_previews(ui, board_layout.previews, board.view, scene.rules.previews, palette);
  }
  if (!board_layout.stats.empty()) {
    draw_figures(ui, board_layout.stats, scene, board);
  }
  if (board_layout.plate.empty()) {
    return;
  }
  if (scene.over_video) {
    ui.canvas.rounded(board_layout.plate.inset(-ui.px(4), ui.px(1)), ui.px(5),
                      faded(theme::space, 0.86F));
  }
  const bool own_race = scene.race() && !scene.watching && &board == &scene.boards.front();
  if (!scene.solo() && !own_race) {
    draw_name_plate(ui, board_layout.plate, scene, board);
  } else {
    draw_solo_plate(ui, board_layout.plate, scene.rules, board.view);
  }
}

} // namespace linefall::game
