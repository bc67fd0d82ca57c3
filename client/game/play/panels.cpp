#include "game/play/panels.hpp"

#include "game/play/figures.hpp"
#include "game/play/race_places.hpp"
#include "game/play/round_text.hpp"
#include "game/render/tiles.hpp"
#include "game/render/wording.hpp"
#include "game/ui/widgets.hpp"
#include "language/translate.hpp"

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
  Rect rest = titled_panel(ui, rect, tr("NEXT"));
  const float pitch = std::floor(rest.h / real(count));
  for (const Piece piece : view.previews) {
    const Rect box = rest.cut_top(pitch);
    draw_piece(ui.canvas, box, cell_to_fit(box), piece, tile_of(piece), palette);
  }
}

void draw_figure_row(Ui& ui, Rect box, const SceneFigure& figure, float caption_height,
                     bool roomy) {
  const bool shorten = !roomy && !figure.short_caption.empty();
  fitted_text(ui.canvas, shorten ? figure.short_caption : figure.caption,
              box.cut_top(caption_height), caption_style(ui, theme::faint, Align::right));
  Rect line = box.cut_top(std::round(box.h * 0.7F));
  if (roomy && !figure.tag.empty()) {
    Rect place = line.cut_left(ui.px(60));
    tag(ui, place, figure.tag, figure.tag_colour);
  }
  fitted_text(ui.canvas, figure.value, line,
              display_style(std::round(line.h * 0.94F),
                            figure.value == "–" ? theme::faint : figure.colour, Align::right));
}

/// As many as fit, and the first larger than the rest.
void draw_figures(Ui& ui, Rect rect, std::span<const SceneFigure> figures) {
  const bool roomy = rect.w >= ui.px(100);
  const auto fitting = static_cast<std::size_t>(std::max(rect.h / ui.px(roomy ? 42 : 34), 1.0F));
  figures = figures.first(std::min(figures.size(), fitting));
  const float extra = roomy ? 0.4F : 0.15F;
  const float shares = real(figures.size()) + extra;
  if (const float most = std::round(ui.px(50) * shares) + ui.px(10); rect.h > most && roomy) {
    rect = rect.cut_bottom(most);
  }
  rect = inside_of_panel(ui, rect);
  rect.cut_top(ui.px(roomy ? 10 : 7));
  const float pitch = std::floor(std::min(rect.h / shares, ui.px(54)));
  for (const SceneFigure& figure : figures) {
    const float height = &figure == figures.data() ? std::floor(pitch * (1 + extra)) : pitch;
    draw_figure_row(ui, rect.cut_top(height), figure, std::round(pitch * 0.32F), roomy);
  }
}

std::string pace_of(const BoardView& view) {
  // Translators: pieces per second.
  return tr("{} pps", pieces_a_second(view));
}

/// The mode, and the record to beat or else the pace.
void draw_solo_plate(Ui& ui, Rect plate, const Scene& scene, const BoardView& view) {
  if (scene.void_run) {
    return fitted_text(ui.canvas, tr("Auto mode: no record"), plate,
                       display_style(ui.px(16), theme::warning, Align::centre));
  }
  const std::string figure = scene.best.empty() ? pace_of(view) : tr("BEST {}", scene.best);
  const TextStyle style = display_style(ui.px(15), theme::soft, Align::right);
  const float width = std::min(ui.canvas.width_of(figure, style), plate.w);
  fitted_text(ui.canvas, figure, plate.cut_right(width, ui.px(8)), style);
  if (plate.w > ui.px(70)) {
    fitted_text(ui.canvas, upper_case(title_of(scene.rules.mode)), plate,
                caption_style(ui, theme::soft));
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
    const std::string wins = scene.first_to > 1 && !scene.crowd()
                                 ? fmt::format("{}/{} ", board.wins, scene.first_to)
                                 : "";
    const std::string place = scene.race() ? ordinal(board.place) + " " : "";
    ui.canvas.text(place + knockouts + wins + board.name, plate, style);
    return;
  }
  if (scene.first_to > 1 && plate.w > ui.px(80)) {
    tag(ui, plate, fmt::format("{} / {}", board.wins, scene.first_to), theme::gold);
  }
  if (scene.crowd() && board.knockouts > 0 && plate.w > ui.px(130)) {
    tag(ui, plate, tr("{} K.O.", board.knockouts), theme::danger);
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
    draw_held(ui.canvas, titled_panel(ui, board_layout.hold, tr("HOLD")), board.view, palette);
  }
  if (!board_layout.previews.empty() && scene.rules.previews > 0) {
    draw_previews(ui, board_layout.previews, board.view, scene.rules.previews, palette);
  }
  if (!board_layout.stats.empty()) {
    const bool given = !scene.figures.empty() && &board == &scene.boards.front();
    draw_figures(ui, board_layout.stats,
                 given ? scene.figures : figures_for(scene.rules, board.view));
  }
}

void draw_plate(Ui& ui, const Scene& scene, const SceneBoard& board, const Rect& plate) {
  if (scene.over_video) {
    ui.canvas.rounded(plate.inset(-ui.px(4), ui.px(1)), ui.px(5), faded(theme::space, 0.86F));
  }
  const bool own_race = scene.race() && !scene.watching && &board == &scene.boards.front();
  if (!scene.solo() && !own_race) {
    draw_name_plate(ui, plate, scene, board);
  } else {
    draw_solo_plate(ui, plate, scene, board.view);
  }
}

} // namespace linefall::game
