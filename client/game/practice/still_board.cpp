#include "game/practice/still_board.hpp"

#include "game/play/layout.hpp"
#include "game/render/tiles.hpp"
#include "game/ui/widgets.hpp"
#include "language/translate.hpp"

namespace linefall::game {

Well draw_still_board(Ui& ui, const Rect& area, const StillBoard& board, const Look& look) {
  const Well well = largest_well_in(area);
  const BoardView view{
      .phase = Phase::playing, .time = board.time, .stack = board.stack, .pending = board.pending};
  Look still = look;
  still.moving = false;
  draw_well(ui.canvas, well, view, Rules{}, theme::faint, still);
  draw_outlines(ui.canvas, well, board.outlines, look.palette);
  return well;
}

void draw_hand(Ui& ui, Rect line, const practice::Hand& hand, Palette palette) {
  constexpr std::size_t most = 7;
  const std::size_t shown = std::min(hand.queue.size(), most);
  const float gap = ui.px(4);
  const float single = std::clamp(std::floor(line.w / 6), ui.px(52), ui.px(76)); // For one piece.
  const float queued = real(std::max<std::size_t>(shown, 1) - 1);
  const float width =
      std::min(std::floor((line.w - 2 * (single + gap)) / std::max(queued, 1.0F)), single);
  line = line.centred(2 * (single + gap) + queued * width, line.h);
  const auto panel = [&](std::string_view caption, std::span<const Piece> pieces) {
    Rect box = line.cut_left(std::max(width * real(pieces.size()), single), gap);
    card(ui, box, {});
    fitted_text(ui.canvas, caption, box.cut_top(ui.px(16)).inset(ui.px(2), 0).moved({0, ui.px(2)}),
                {ui.px(10), theme::faint, Face::display, Align::centre, 0.08F});
    box = box.centred(width * real(pieces.size()), box.h);
    for (const Piece piece : pieces) {
      const Rect place = box.cut_left(width);
      draw_piece(ui.canvas, place, std::floor(std::min(place.w / 4.7F, place.h / 2.5F)), piece,
                 tile_of(piece), palette);
    }
  };
  panel(tr("HOLD"), hand.hold ? std::span{&*hand.hold, 1} : std::span<const Piece>{});
  panel(tr("NOW"), std::span{hand.queue}.first(std::min<std::size_t>(shown, 1)));
  if (shown > 1) {
    panel(tr("NEXT"), std::span{hand.queue}.subspan(1, shown - 1));
  }
}

void draw_thumbnail(Canvas& canvas, const Rect& box, const Stack& stack,
                    std::span<const coach::Outline> outlines, Palette palette) {
  constexpr int rows = 5;
  const float cell = std::floor(std::min(box.w / field_width, box.h / rows));
  const Well well{.rect = box.centred(cell * field_width, cell * rows), .cell = cell};
  canvas.fill(well.rect, theme::space);
  const auto fill = [&](Cell at, Tile tile) {
    if (tile != Tile::empty && at.y < rows) {
      canvas.fill(well.square(at), colour_of(tile, palette));
    }
  };
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < field_width; ++x) {
      fill({x, y}, stack.at({x, y}));
    }
  }
  for (const coach::Outline& outline : outlines) {
    for (const Cell at : outline.cells) {
      fill(at, tile_of(outline.piece));
    }
  }
}

} // namespace linefall::game
