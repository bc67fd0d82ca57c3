#include "game/play/well_text.hpp"

#include "game/effects/effects_painter.hpp"
#include "game/ui/widgets.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

/// An overlay's words take about this many rows.
constexpr int overlay_rows = 8;

int free_rows_of(const BoardView& view) {
  return well_height - height_of(view.stack.grid());
}

bool keeps_off_stack(const Overlay& overlay, const Look& look) {
  return overlay.in_play && !look.may_cover_stack();
}

std::span<const SceneNote> notes_of(const Scene& scene, const SceneBoard& board) {
  return &board == &scene.boards.front() ? scene.notes : std::span<const SceneNote>{};
}

Callout callout_of(const SceneBoard& board, const Look& look) {
  if (board.effects == nullptr || look.effects == EffectsLevel::none) {
    return {};
  }
  return look.may_cover_stack() ? board.effects->callout
                                : board.effects->callout_with_banner(look.now);
}

/// From the top of `area`, which loses what they take. One that does not fit is left out.
void draw_notes(Ui& ui, Rect& area, std::span<const SceneNote> notes, float size) {
  for (const SceneNote& note : notes) {
    const TextStyle style{size, note.colour, Face::body, Align::centre};
    const float height =
        paragraph_height(ui.canvas, note.text, area.w - ui.px(8), style) + ui.px(8);
    if (height <= area.h) {
      const Rect ground = area.cut_top(height, ui.px(4));
      ui.canvas.rounded(ground, ui.px(6), faded(theme::panel, 0.8F));
      Rect lines = ground.inset(ui.px(4));
      paragraph(ui.canvas, note.text, lines, style);
    }
  }
}

} // namespace

SceneNote line_for_plate(const Scene& scene, const SceneBoard& board,
                         const BoardLayout& board_layout, const Look& look) {
  if (look.may_cover_stack() || &board != &scene.boards.front() || scene.alike) {
    return {};
  }
  if (scene.overlay && scene.overlay->in_play && free_rows_of(board.view) < overlay_rows) {
    return {scene.overlay->headline, scene.overlay->colour};
  }
  if (!board_layout.callouts.empty()) {
    return {};
  }
  if (!scene.notes.empty()) {
    return scene.notes.back();
  }
  const Callout callout = callout_of(board, look);
  SceneNote line;
  for (const CalloutLine& each : callout.lines) {
    // A plain single, double or triple, which is white, does not displace the plate.
    if (!callout.span.over(look.now) && line.text.empty() && each.colour != theme::text) {
      line = {each.text, each.colour};
    } else if (!line.text.empty() && each.main) {
      line.text += "  " + each.text;
    }
  }
  return line;
}

void draw_board_text(Ui& ui, const Scene& scene, const SceneBoard& board,
                     const BoardLayout& board_layout, const Look& look) {
  const Well& well = board_layout.well;
  Rect beside = board_layout.callouts;
  if (look.may_cover_stack()) {
    Rect top = well.rect.inset(ui.px(4), 2 * well.cell);
    draw_notes(ui, top, notes_of(scene, board),
               std::clamp(std::round(well.cell * 0.55F), ui.px(12), ui.px(17)));
  } else if (!beside.empty()) {
    draw_notes(ui, beside, notes_of(scene, board), ui.px(beside.w < ui.px(100) ? 11 : 13));
  }
  const Callout callout = callout_of(board, look);
  if (!board_layout.callouts.empty()) {
    const float size = std::min(ui.px(32), std::round(beside.w * 0.3F));
    draw_callout(ui.canvas, beside.inset(0, ui.px(8)), callout,
                 display_style(size, theme::text, Align::right), look);
  } else if (look.may_cover_stack()) {
    draw_callout(ui.canvas, well.rect.inset(0, 4.5F * well.cell), callout,
                 display_style(std::round(well.cell * 1.2F), theme::text, Align::centre), look);
  }
}

void draw_overlay(Ui& ui, const Scene& scene, const Well& well, const Look& look) {
  if (!scene.overlay) {
    return;
  }
  const Overlay& overlay = *scene.overlay;
  Canvas& canvas = ui.canvas;
  const float cell = well.cell;
  Rect area = well.rect.inset(std::round(cell / 2), 5 * cell);
  const float small = std::max(ui.px(12), std::round(cell * 0.52F));
  if (!keeps_off_stack(overlay, look)) {
    canvas.veil(well.rect, overlay.counting ? 0.3F : 0.74F);
  } else if (const int rows = free_rows_of(scene.boards.front().view); rows >= overlay_rows) {
    area.y = well.rect.y + real(std::min(rows - overlay_rows, 5)) * cell;
    area.h = well.rect.y + real(rows) * cell - area.y;
  } else {
    return; // Its headline is on the plate.
  }
  fitted_text(canvas, overlay.above, area.cut_top(2 * small),
              {small, theme::soft, Face::display, Align::centre, 0.14F});
  const Rect headline = area.cut_top(cell * (overlay.counting ? 4.0F : 2.0F));
  if (!keeps_off_stack(overlay, look)) {
    canvas.glow(headline.inset(-cell, -2 * cell), as_light(overlay.colour, 0.2F));
  }
  fitted_text(canvas, overlay.headline, headline,
              display_style(std::round(cell * (overlay.counting ? 3.6F : 1.5F)), overlay.colour,
                            Align::centre));
  if (overlay.record) {
    fitted_text(canvas, tr("NEW RECORD"), area.cut_top(2.5F * small),
                {std::round(small * 1.3F), theme::gold, Face::display, Align::centre, 0.14F});
  }
  const TextStyle below{small, theme::text, Face::body, Align::centre};
  if (!keeps_off_stack(overlay, look) ||
      paragraph_height(canvas, overlay.below, area.w, below) <= area.h) {
    paragraph(canvas, overlay.below, area, below);
  }
  area.cut_top(small);
  if (area.h > 2 * small) {
    paragraph(canvas, overlay.advice, area,
              {std::round(small * 0.9F), theme::soft, Face::body, Align::centre});
  }
}

} // namespace linefall::game
