#include "game/practice/timeline.hpp"

#include "game/ui/widgets.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

using Kind = coach::Mark::Kind;

/// Each kind has its own shape, so that none rests on colour.
void draw_mark_sign(Canvas& canvas, const Rect& box, Kind kind) {
  const Colour colour = colour_of(kind);
  const Point middle = box.centre();
  const auto shape = [&](const std::array<Point, 4>& corners) {
    canvas.patch(corners, {colour, colour, colour, colour});
  };
  switch (kind) {
  case Kind::spike_sent:
    return shape({{{middle.x, box.y},
                   {middle.x, box.y},
                   {box.right(), box.bottom()},
                   {box.x, box.bottom()}}});
  case Kind::spike_taken:
    return shape({{{box.x, box.y},
                   {box.right(), box.y},
                   {middle.x, box.bottom()},
                   {middle.x, box.bottom()}}});
  case Kind::hole:
    return canvas.outline(box.inset(1), 0, std::max(std::round(box.w / 5), 1.0F), colour);
  case Kind::missed_spin:
    return canvas.rounded(box, box.w / 2, colour);
  case Kind::turning_point:
    const float reach = box.w * 0.75F;
    return shape({middle - Point{0, reach}, middle + Point{reach, 0}, middle + Point{0, reach},
                  middle - Point{reach, 0}});
  }
}

/// One bar for each piece, or for each pixel where there are more pieces than that.
void draw_heights(Canvas& canvas, const Rect& plot, const coach::Review& review) {
  const auto& pieces = review.history().pieces;
  const std::size_t bars = std::min(pieces.size(), static_cast<std::size_t>(plot.w));
  for (std::size_t bar = 0; bar < bars; ++bar) {
    int height = 0;
    std::optional<coach::Grade> worst;
    for (std::size_t piece = bar * pieces.size() / bars; piece < (bar + 1) * pieces.size() / bars;
         ++piece) {
      height = std::max(height, height_of(pieces[piece].before.stack.grid()));
      if (const auto& judgement = review.judgements()[piece]) {
        worst = std::max(worst.value_or(coach::Grade::best), judgement->grade);
      }
    }
    Rect column =
        plot.column(static_cast<int>(bar), static_cast<int>(bars), plot.w > real(5 * bars) ? 1 : 0);
    const float share = real(std::min(height, well_height) + 1) / (well_height + 1);
    const Colour colour = !worst                           ? theme::raised
                          : *worst < coach::Grade::mistake ? mixed(theme::edge, theme::faint, 0.4F)
                                                           : colour_of(*worst);
    canvas.fill(column.cut_bottom(std::ceil(plot.h * share)), colour);
  }
}

} // namespace

Colour colour_of(coach::Grade grade) {
  return std::array{theme::good, theme::accent, theme::gold, theme::warning,
                    theme::danger}[index_of(grade)];
}

Colour colour_of(Kind kind) {
  return std::array{theme::accent, theme::danger, theme::warning, theme::violet,
                    theme::white}[index_of(kind)];
}

void draw_timeline(Ui& ui, const Rect& rect, const coach::Review& review,
                   std::span<const coach::Mark> marks, std::size_t& piece) {
  const Response response = ui.widget(tr("Timeline"), rect, Takes::steps);
  ui.hint(tr("Left and right step through the pieces. The bars are the height of the stack."));
  ui.touch_zones.drawing = rect;
  Rect plot = card(ui, rect, response).inset(0, ui.px(5));
  const float count = real(review.history().pieces.size());
  float wanted = real(piece) + real(response.step);
  if (const auto at = ui.dragged(rect)) {
    wanted = std::floor((at->x - plot.x) / plot.w * count);
  }
  piece = static_cast<std::size_t>(std::clamp(wanted, 0.0F, count - 1));

  const auto x_of = [&](std::size_t index) {
    return std::round(plot.x + plot.w * (real(index) + 0.5F) / count);
  };
  const Rect whole = plot;
  const Rect signs = plot.cut_top(ui.px(12), ui.px(2));
  draw_heights(ui.canvas, plot, review);
  ui.canvas.fill({x_of(piece) - ui.px(1), whole.y, ui.px(2), whole.h}, theme::text);
  for (const bool turning : {false, true}) {
    for (const coach::Mark& mark : marks) {
      if ((mark.kind == Kind::turning_point) == turning) {
        draw_mark_sign(ui.canvas,
                       square_about({x_of(mark.piece), signs.centre().y}, 2 * ui.px(4.5F)),
                       mark.kind);
      }
    }
  }
}

void draw_timeline_legend(Ui& ui, Rect line, bool with_spikes) {
  const std::array names{tr("Spike sent"), tr("Spike taken"), tr("New hole"), tr("Missed spin"),
                         tr("Turning point")};
  const std::size_t first = with_spikes ? 0 : index_of(Kind::hole);
  const float sign = ui.px(line.w > ui.px(480) ? 14 : 11);
  const auto width_in = [&](const TextStyle& style) {
    float width = 0;
    for (std::size_t kind = first; kind < names.size(); ++kind) {
      width += sign + ui.canvas.width_of(names[kind], style);
    }
    return width;
  };
  TextStyle style{ui.px(line.w > ui.px(480) ? 12 : 10), theme::soft};
  while (style.size > ui.px(9) && width_in(style) > line.w) {
    style.size -= 1;
  }
  const float width = width_in(style);
  if (width > line.w) { // The verdict names each mark too.
    return;
  }
  const float gap = std::clamp((line.w - width) / real(names.size()), 0.0F, ui.px(18));
  line = line.centred(std::min(width + gap * real(names.size() - first), line.w), line.h);
  for (std::size_t kind = first; kind < names.size(); ++kind) {
    const Rect place = line.cut_left(sign);
    draw_mark_sign(ui.canvas, square_about({place.x + ui.px(4), place.centre().y}, 2 * ui.px(4)),
                   static_cast<Kind>(kind));
    line.cut_left(ui.canvas.text(names[kind], line, style) + gap);
  }
}

} // namespace linefall::game
