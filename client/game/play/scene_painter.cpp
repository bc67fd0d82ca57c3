#include "game/play/scene_painter.hpp"

#include "game/effects/effects_painter.hpp"
#include "game/play/knock_outs.hpp"
#include "game/play/panels.hpp"
#include "game/play/series_card.hpp"
#include "game/play/well_text.hpp"
#include "game/render/wording.hpp"
#include "game/ui/widgets.hpp"
#include "language/translate.hpp"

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
    tag(ui, line, tr("AWAY"), theme::warning);
  } else if (board.auto_mode) {
    tag(ui, line, tr("AUTO"), theme::gold);
  }
  if (&board != &scene.boards.front() || (scene.alike && scene.boards.size() > 1) ||
      line.w < ui.px(56)) {
    return;
  }
  if (scene.race()) {
    // Translators: a place in a race, such as "2nd of 5".
    fitted_text(ui.canvas, tr_in("place", "{} of {}", ordinal(board.place), scene.entrants()), line,
                display_style(ui.px(17), board.place == 1 ? theme::gold : theme::text));
  } else if (scene.crowd()) {
    const auto left = std::ranges::count_if(
        scene.boards, [](const SceneBoard& each) { return each.view.phase != Phase::gameover; });
    // Translators: players who are still in the round.
    fitted_text(ui.canvas, tr_n("{} LEFT", "{} LEFT", left), line, caption_style(ui, theme::text));
  } else if (scene.watching && scene.solo()) {
    ui.canvas.text(board.name, line, display_style(ui.px(16)));
  }
}

void draw_board(Ui& ui, const Scene& scene, const SceneBoard& board,
                const BoardLayout& board_layout, const Look& look) {
  const bool small_rival = scene.crowd() || board_layout.well.rect.w < ui.px(110);
  const bool in_crowd = !scene.alike && small_rival && &board != &scene.boards.front();
  Well well = board_layout.well;
  if (board.effects != nullptr && look.moving && look.effects != EffectsLevel::none && !in_crowd) {
    const Point shake = board.effects->shake(look.now) * well.cell;
    well.rect = well.rect.moved({std::round(shake.x), -std::round(shake.y)});
  }
  draw_panels(ui, scene, board, board_layout, look.palette);
  if (const SceneNote line = line_for_plate(scene, board, board_layout, look); !line.text.empty()) {
    fitted_text(ui.canvas, line.text, board_layout.plate,
                display_style(ui.px(17), line.colour, Align::centre));
  } else if (!board_layout.plate.empty()) {
    draw_plate(ui, scene, board, board_layout.plate);
  }
  if (!in_crowd || well.rect.w >= ui.px(100)) {
    draw_badges(ui, scene, board, board_layout.well);
  }
  draw_well(ui.canvas, well, board.view, scene.rules, walls_of(board, well), look);
  draw_marks(ui.canvas, well, board);
  if (&board == &scene.boards.front()) {
    draw_outlines(ui.canvas, well, scene.outlines, look.palette);
    if (scene.ceiling > 0) {
      const Point start = well.point({0, real(scene.ceiling)});
      ui.canvas.fill({start.x, start.y - ui.px(2), well.rect.w, ui.px(2)},
                     faded(theme::gold, 0.8F));
    }
  }
  if (board.effects != nullptr) {
    draw_effects(ui.canvas, well, *board.effects, look,
                 in_crowd ? Presence::crowd : Presence::full);
  }
  if (!in_crowd) {
    draw_board_text(ui, scene, board, board_layout, look);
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

/// Across the lower part of the boards.
void draw_series_band(Ui& ui, const SeriesCard& series, const PlayLayout& layout) {
  const Rect& area = layout.area;
  const Well& well = layout.board_layouts.front().well;
  Rect card = area.centred(std::min(ui.px(640), area.w - ui.px(16)), ui.px(series_card_height));
  card.y = std::min(well.rect.y + 15 * well.cell, area.bottom() - card.h);
  const Rect band{area.x, card.y - ui.px(12), area.w, card.h + ui.px(24)};
  ui.canvas.veil(band.within(area), 0.8F);
  draw_series_card(ui, card, series);
}

} // namespace

void draw_auras(Canvas& canvas, const Scene& scene, const PlayLayout& layout) {
  for (std::size_t index = 0; index < (scene.entrants() == 2 ? 2U : 1U); ++index) {
    const BoardView& view = scene.boards[index].view;
    const Well& well = layout.board_layouts[index].well;
    canvas.glow(well.rect.inset(-9 * well.cell, -4 * well.cell).moved({0, 3 * well.cell}),
                as_light(in_danger(view) ? theme::danger : colour_of(Piece::j),
                         view.phase == Phase::gameover ? 0 : 0.3F));
  }
}

void draw_scene(Ui& ui, const Scene& scene, const PlayLayout& layout, const Look& look) {
  const auto draw_all_flights = [&] {
    draw_flights(ui, scene, layout, look, Concern::others);
    draw_flights(ui, scene, layout, look, Concern::first_board);
  };
  // Attacks between other boards pass behind the first, and with low effects all attacks do.
  const bool low = look.effects == EffectsLevel::low;
  if (low && scene.alike) {
    draw_all_flights();
  }
  for (std::size_t index = 1; index < scene.boards.size(); ++index) {
    draw_board(ui, scene, scene.boards[index], layout.board_layouts[index], look);
  }
  draw_feed(ui, layout.feed, scene.feed, look.now);
  if (low && !scene.alike) {
    draw_all_flights();
  } else if (look.may_cover_stack()) {
    draw_flights(ui, scene, layout, look, Concern::others);
  }
  draw_board(ui, scene, scene.boards.front(), layout.board_layouts.front(), look);
  draw_overlay(ui, scene, layout.board_layouts.front().well, look);
  if (look.may_cover_stack()) {
    draw_flights(ui, scene, layout, look, Concern::first_board);
  }
  const BoardView& first = scene.boards.front().view;
  const bool stack_to_come = first.phase == Phase::idle && height_of(first.stack.grid()) > 0;
  if (scene.series && (look.may_cover_stack() || !stack_to_come)) {
    draw_series_band(ui, *scene.series, layout);
  }
}

} // namespace linefall::game
