#include "game/ui/chart.hpp"

#include "game/render/wording.hpp"
#include "game/ui/widgets.hpp"

namespace linefall::game {
namespace {

constexpr int chart_steps = 4;

/// The least round step with which `chart_steps` of them reach the value.
std::int64_t round_step(std::int64_t value) {
  for (std::int64_t power = 1;; power *= 10) {
    for (const std::int64_t factor : {1, 2, 3, 4, 5, 6, 8}) {
      if (factor * power * chart_steps >= value) {
        return factor * power;
      }
    }
  }
}

void draw_legend(Ui& ui, Rect line, std::span<const Curve> curves) {
  for (const Curve& each : curves) {
    const float width = std::min(ui.canvas.width_of(each.name, small_style(ui)), ui.px(110));
    if (line.w < width + ui.px(30)) {
      return;
    }
    ui.canvas.text(each.name, line.cut_right(width, ui.px(6)), small_style(ui));
    ui.canvas.fill(line.cut_right(ui.px(12), ui.px(12)).centred(ui.px(12), ui.px(3)), each.colour);
  }
}

void draw_axes(Ui& ui, const Rect& plot, const Sample& most) {
  const TextStyle style{ui.px(11.5F), theme::faint, Face::body, Align::right};
  for (int step = 0; step <= chart_steps; ++step) {
    const float y = std::round(plot.bottom() - plot.h * real(step) / chart_steps);
    ui.canvas.fill({plot.x, y, plot.w, ui.px(1)}, faded(theme::edge, step == 0 ? 1 : 0.5F));
    fitted_text(ui.canvas, grouped(most.value * step / chart_steps),
                {plot.x - ui.px(50), y - ui.px(8), ui.px(44), ui.px(16)}, style);
  }
  for (const Align align : {Align::left, Align::centre, Align::right}) {
    ui.canvas.text(clock_text(most.time * static_cast<int>(align) / 2, 0),
                   {plot.x, plot.bottom() + ui.px(4), plot.w, ui.px(18)},
                   {style.size, style.colour, Face::body, align});
  }
}

void draw_curve(Ui& ui, const Rect& plot, const Sample& most, const Curve& curve, float fill) {
  const auto place = [&](const Sample& sample) {
    return Point{plot.x + plot.w * real(sample.time.count()) / real(most.time.count()),
                 plot.bottom() - plot.h * real(sample.value) / real(most.value)};
  };
  const auto wash = [&](Point at) {
    return faded(curve.colour, fill * (plot.bottom() - at.y) / plot.h);
  };
  const Rect shown = plot.within(ui.canvas.clip());
  for (std::size_t index = 1; index < curve.course->size(); ++index) {
    const Point from = place((*curve.course)[index - 1]);
    const Point to = place((*curve.course)[index]);
    // A slanted line cannot be cut to a list's edge, so one that crosses it is left out.
    if (std::min(from.y, to.y) < shown.y || std::max(from.y, to.y) > shown.bottom()) {
      continue;
    }
    const Point foot{to.x, shown.bottom()};
    ui.canvas.patch({from, to, foot, {from.x, foot.y}},
                    {wash(from), wash(to), wash(foot), wash(foot)});
    ui.canvas.line(from, to, ui.px(2), curve.colour);
  }
}

} // namespace

void draw_chart(Ui& ui, const Rect& rect, std::string_view caption, std::span<const Curve> curves) {
  Rect plot = card(ui, rect, {}).inset(0, ui.px(8));
  Rect head = plot.cut_top(ui.px(24), ui.px(14));
  head.cut_left(ui.canvas.text(caption, head, caption_style(ui)));
  draw_legend(ui, head, curves);
  plot.cut_left(ui.px(44));
  plot.cut_bottom(ui.px(22));
  Sample most{1s, 1};
  for (const Curve& each : curves) {
    for (const Sample& sample : *each.course) {
      most = {std::max(most.time, sample.time), std::max(most.value, sample.value)};
    }
  }
  most.value = round_step(most.value) * chart_steps;
  draw_axes(ui, plot, most);
  for (std::size_t index = curves.size(); index-- > 0;) {
    draw_curve(ui, plot, most, curves[index], index == 0 ? 0.35F : 0);
  }
}

} // namespace linefall::game
