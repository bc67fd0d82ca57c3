#include "game/practice/move_view.hpp"

#include "game/play/layout.hpp"
#include "game/practice/still_board.hpp"
#include "game/practice/timeline.hpp"
#include "game/render/wording.hpp"
#include "game/ui/widgets.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

constexpr std::size_t planned_pieces_shown = 4;

PendingGarbage pending_in(const ai::Situation& situation) {
  PendingGarbage pending;
  for (const ai::Incoming& incoming : situation.incoming) {
    pending.push_back({.rows = incoming.rows, .ripe_at = incoming.ripe_after == 0 ? 0ms : 1min});
  }
  return pending;
}

} // namespace

void draw_moves(Ui& ui, Rect area, const coach::Review& review, std::size_t piece,
                const Look& look) {
  const coach::PlayedPiece& played = review.history().pieces[piece];
  const auto& judgement = review.judgements()[piece];
  const Rect hand = area.cut_top(ui.px(area.h > ui.px(340) ? 50 : 38));
  draw_hand(ui, hand, {played.situation.queue, played.situation.hold}, look.palette);
  const float gap = ui.px(area.w > ui.px(400) ? 24 : 6);
  const float width = well_of(largest_cell((area.w - gap) / 2, area.h)).extent().w;
  area = area.centred(2 * width + gap, area.h);

  StillBoard own{played.before.stack, pending_in(played.situation)};
  StillBoard coached = own;
  own.outlines = {{.outline = coach::outline_at(played.move.placement), .solid = true}};
  if (judgement && !judgement->line.empty()) {
    coached.outlines = outlines_of(played.situation, judgement->line, planned_pieces_shown);
    coached.outlines.front().solid = true;
  }
  for (int side = 0; side < 2; ++side) {
    const Well well =
        draw_still_board(ui, area.column(side, 2, gap), side == 0 ? own : coached, look);
    const float height = std::min(ui.px(22), headroom * well.cell);
    if (height_of(played.before.stack.grid()) < well_height - 2) {
      // Translators: over the player's move and the coach's.
      fitted_text(ui.canvas, side == 0 ? tr("PLAYED") : tr("COACH"),
                  {well.rect.x, well.rect.y - height, well.rect.w, height},
                  caption_style(ui, side == 0 ? theme::soft : theme::good, Align::centre));
    }
  }
}

void draw_verdict(Ui& ui, const Rect& rect, const coach::Review& review,
                  std::span<const coach::Mark> marks, std::size_t piece) {
  const coach::PlayedPiece& played = review.history().pieces[piece];
  const auto& judgement = review.judgements()[piece];
  Rect inside = card(ui, rect, {}).inset(0, ui.px(6));
  Rect head = inside.cut_top(ui.px(26), ui.px(2));
  const std::string where = tr("Piece {}", piece + 1) + "  ·  " + clock_text(played.locked_at, 1);
  head.cut_right(ui.canvas.text(where, head, small_style(ui, theme::soft, Align::right)));
  fitted_text(ui.canvas, judgement ? name_of(judgement->grade) : tr("Thinking…"), head,
              display_style(ui.px(20), judgement ? colour_of(judgement->grade) : theme::faint));

  std::string notes;
  for (const coach::Mark& mark : marks) {
    notes =
        mark.piece == piece ? joined_sentences({notes, as_sentence(coach::text_of(mark))}) : notes;
  }
  if (played.finesse.better) {
    notes = joined_sentences(
        {notes, tr_n("Finesse: {} press, where \"{}\" would do.",
                     "Finesse: {} presses, where \"{}\" would do.", played.finesse.presses,
                     coach::text_of(*played.finesse.better))});
  }
  const std::string reason = judgement ? judgement->reason : "";
  TextStyle style{ui.px(16)};
  TextStyle small = small_style(ui);
  const auto height = [&] {
    return paragraph_height(ui.canvas, reason, inside.w, style) +
           (notes.empty() ? 0 : paragraph_height(ui.canvas, notes, inside.w, small));
  };
  while (style.size > ui.px(9) && height() > inside.h) {
    style.size -= 1;
    small.size = std::min(small.size, style.size);
  }
  paragraph(ui.canvas, reason, inside, style);
  paragraph(ui.canvas, notes, inside, small);
}

} // namespace linefall::game
