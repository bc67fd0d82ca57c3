#include "game/play/scene_painter.hpp"

#include "game/effects/effects_painter.hpp"
#include "game/play/panels.hpp"
#include "game/play/series_card.hpp"
#include "game/render/wording.hpp"
#include "game/ui/widgets.hpp"

#include <fmt/core.h>

namespace linefall::game {
namespace {

constexpr Colour plain_walls = rgb(0x7C89C4);

Colour walls_of(const SceneBoard& board, const Well& well) {
  if (board.view.phase == Phase::gameover) {
    return theme::edge;
  }
  return board.team > 0 ? team_colour(board.team) : faded(plain_walls, well.detailed() ? 1 : 0.55F);
}

/// The target gets a gunsight's corners, and an attacker a wedge, so that neither rests on colour.
void draw_marks(Canvas& canvas, const Well& well, const SceneBoard& board) {
  if (!board.target && !board.attacker) {
    return;
  }
  const float thickness = std::max(2.0F, std::round(well.cell / 4));
  const Rect rect = well.rect.inset(-well.wall());
  const Colour colour = board.attacker ? theme::danger : theme::gold;
  canvas.gradient(well.rect, as_light(colour, 0.3F), as_light(colour, 0.04F));
  canvas.outline(rect, 0, well.wall(), colour);
  const float arm = 3 * well.cell;
  if (board.target) {
    for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
      for (const Point size : {Point{arm, thickness}, Point{thickness, arm}}) {
        canvas.fill({rect.x + corner.x * (rect.w - size.x), rect.y + corner.y * (rect.h - size.y),
                     size.x, size.y},
                    theme::gold);
      }
    }
  }
  if (board.attacker) {
    const Point top{rect.centre().x, rect.y};
    const Point tip = top + Point{0, std::min(arm, 12 + well.cell)};
    const Point wing{tip.y - top.y, 0};
    canvas.patch({top - wing, top + wing, tip, tip}, {colour, colour, colour, colour});
  }
}

/// Over the well, clear of where pieces appear. A piece that is moved there covers them.
void draw_badges(Ui& ui, const Scene& scene, const SceneBoard& board, const Well& well) {
  Rect line{well.rect.x, std::max(well.extent().y, well.rect.y - ui.px(26)), well.rect.w + ui.px(6),
            ui.px(20)};
  line.cut_right(ui.px(6));
  if (board.away) {
    tag(ui, line, "AWAY", theme::warning);
  } else if (board.auto_mode) {
    tag(ui, line, "AUTO", theme::gold);
  }
  if (&board != &scene.boards.front() || (scene.alike && scene.boards.size() > 1) ||
      line.w < ui.px(56)) {
    return;
  }
  if (const auto limit = scene.rules.time_goal;
      limit && has_attacks(scene.rules) && line.w > ui.px(130)) {
    const Millis time_left = *limit - board.view.time;
    tag(ui, line, clock_text(time_left, 0), time_left < 30s ? theme::danger : theme::soft);
  }
  if (scene.race()) {
    fitted_text(ui.canvas, fmt::format("{} of {}", ordinal(board.place), scene.boards.size()), line,
                display_style(ui.px(17), board.place == 1 ? theme::gold : theme::text));
  } else if (scene.boards.size() > 2) {
    const auto left = std::ranges::count_if(
        scene.boards, [](const SceneBoard& each) { return each.view.phase != Phase::gameover; });
    fitted_text(ui.canvas, fmt::format("{} LEFT", left), line, caption_style(ui, theme::text));
  } else if (scene.watching && scene.solo()) {
    ui.canvas.text(board.name, line, display_style(ui.px(16)));
  }
}

void draw_notes(Ui& ui, const Well& well, std::span<const SceneNote> notes) {
  Rect rest = well.rect.inset(ui.px(4), 2 * well.cell);
  const float size = std::clamp(std::round(well.cell * 0.55F), ui.px(12), ui.px(17));
  for (const SceneNote& note : notes) {
    const TextStyle style{size, note.colour, Face::body, Align::centre};
    const float height = paragraph_height(ui.canvas, note.text, rest.w - ui.px(8), style);
    const Rect ground = rest.cut_top(height + ui.px(8), ui.px(4));
    ui.canvas.rounded(ground, ui.px(6), faded(theme::panel, 0.8F));
    Rect lines = ground.inset(ui.px(4));
    paragraph(ui.canvas, note.text, lines, style);
  }
}

void draw_board(Ui& ui, const Scene& scene, const SceneBoard& board,
                const BoardLayout& board_layout, const Look& look) {
  const bool small_rival = scene.boards.size() > 2 || board_layout.well.rect.w < ui.px(110);
  const bool in_crowd = !scene.alike && small_rival && &board != &scene.boards.front();
  Well well = board_layout.well;
  if (board.effects != nullptr && look.moving && !in_crowd) {
    const Point shake = board.effects->shake(look.now) * well.cell;
    well.rect = well.rect.moved({std::round(shake.x), -std::round(shake.y)});
  }
  draw_panels(ui, scene, board, board_layout, look.palette);
  if (!in_crowd || well.rect.w >= ui.px(100)) {
    draw_badges(ui, scene, board, board_layout.well);
  }
  draw_well(ui.canvas, well, board.view, scene.rules, walls_of(board, well), look);
  draw_marks(ui.canvas, well, board);
  if (&board == &scene.boards.front()) {
    draw_outlines(ui.canvas, well, scene.outlines, look.palette);
    if (scene.ceiling > 0) {
      const Point start = well.point({0, real(scene.ceiling)});
      ui.canvas.fill({start.x, start.y - ui.px(1), well.rect.w, ui.px(2)},
                     faded(theme::gold, 0.8F));
    }
    draw_notes(ui, board_layout.well, scene.notes);
  }
  if (board.effects == nullptr) {
    return;
  }
  draw_effects(ui.canvas, well, *board.effects, look, in_crowd ? Presence::crowd : Presence::full);
  if (!board_layout.callouts.empty()) {
    draw_callout(ui.canvas, board_layout.callouts.inset(0, ui.px(8)), board.effects->callout,
                 display_style(ui.px(32), theme::text, Align::right), look);
  } else if (!in_crowd) {
    draw_callout(ui.canvas, well.rect.inset(0, 4.5F * well.cell), board.effects->callout,
                 display_style(std::round(well.cell * 1.2F), theme::text, Align::centre), look);
  }
}

enum class Concern : std::uint8_t { first_board, others };

void draw_flights(Ui& ui, const Scene& scene, const PlayLayout& layout, const Look& look,
                  Concern concern) {
  const auto place_of = [&](std::uint32_t id) {
    return static_cast<std::size_t>(std::ranges::find(scene.boards, id, &SceneBoard::id) -
                                    scene.boards.begin());
  };
  for (const Flight& flight : scene.flights) {
    const std::size_t from = place_of(flight.from);
    const std::size_t to = place_of(flight.to);
    const bool concerns_us = scene.alike || from == 0 || to == 0;
    if (std::max(from, to) >= scene.boards.size() ||
        concerns_us != (concern == Concern::first_board)) {
      continue;
    }
    const Well& goal = layout.board_layouts[to].well;
    const Colour sent = concerns_us ? theme::accent : faded(theme::soft, 0.3F);
    draw_flight(ui.canvas,
                {.span = flight.span,
                 .from = layout.board_layouts[from].well.point({field_width / 2.0F, 8}),
                 .to = {goal.meter().centre().x, goal.rect.bottom() - 2 * goal.cell},
                 .rows = flight.rows,
                 .size = ui.px(concerns_us ? 18 : 6),
                 .colour = to == 0 && !scene.alike ? theme::danger : sent,
                 .labelled = concerns_us},
                look);
  }
}

void draw_overlay(Ui& ui, const Well& well, const Overlay& overlay) {
  Canvas& canvas = ui.canvas;
  const float cell = well.cell;
  const bool counting = overlay.headline.size() <= 2;
  canvas.veil(well.rect, counting ? 0.3F : 0.74F);
  Rect area = well.rect.inset(std::round(cell / 2), 5 * cell);
  const float small = std::max(ui.px(12), std::round(cell * 0.52F));
  fitted_text(canvas, overlay.above, area.cut_top(2 * small),
              {small, theme::soft, Face::display, Align::centre, 0.14F});
  const Rect headline = area.cut_top(cell * (counting ? 4.0F : 2.0F));
  canvas.glow(headline.inset(-cell, -2 * cell), as_light(overlay.colour, 0.2F));
  fitted_text(
      canvas, overlay.headline, headline,
      display_style(std::round(cell * (counting ? 3.6F : 1.5F)), overlay.colour, Align::centre));
  if (overlay.record) {
    fitted_text(canvas, "NEW RECORD", area.cut_top(2.5F * small),
                {std::round(small * 1.3F), theme::gold, Face::display, Align::centre, 0.14F});
  }
  paragraph(canvas, overlay.below, area, {small, theme::text, Face::body, Align::centre});
  area.cut_top(small);
  if (area.h > 2 * small) {
    paragraph(canvas, overlay.advice, area,
              {std::round(small * 0.9F), theme::soft, Face::body, Align::centre});
  }
}

} // namespace

void draw_auras(Canvas& canvas, const Scene& scene, const PlayLayout& layout) {
  for (std::size_t index = 0; index < (scene.boards.size() == 2 ? 2U : 1U); ++index) {
    const BoardView& view = scene.boards[index].view;
    const Well& well = layout.board_layouts[index].well;
    canvas.glow(well.rect.inset(-9 * well.cell, -4 * well.cell).moved({0, 3 * well.cell}),
                as_light(in_danger(view) ? theme::danger : colour_of(Piece::j),
                         view.phase == Phase::gameover ? 0 : 0.3F));
  }
}

void draw_scene(Ui& ui, const Scene& scene, const PlayLayout& layout, const Look& look) {
  for (std::size_t index = 1; index < scene.boards.size(); ++index) {
    draw_board(ui, scene, scene.boards[index], layout.board_layouts[index], look);
  }
  // Attacks between other boards pass behind the board that matters.
  draw_flights(ui, scene, layout, look, Concern::others);
  draw_board(ui, scene, scene.boards.front(), layout.board_layouts.front(), look);
  if (scene.overlay) {
    draw_overlay(ui, layout.board_layouts.front().well, *scene.overlay);
  }
  draw_flights(ui, scene, layout, look, Concern::first_board);
  if (scene.series) {
    const Rect window = ui.canvas.bounds();
    const Well& well = layout.board_layouts.front().well;
    Rect card =
        window.centred(std::min(ui.px(640), window.w - ui.px(16)), ui.px(series_card_height));
    card.y = std::min(well.rect.y + 15 * well.cell, window.h - card.h);
    ui.canvas.veil({0, card.y - ui.px(12), window.w, card.h + ui.px(24)}, 0.8F);
    draw_series_card(ui, card, *scene.series);
  }
}

} // namespace linefall::game
