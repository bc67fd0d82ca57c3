// A sprinter's history as a graph, and the switches for finesse.
#include "game/play/round_text.hpp"
#include "game/render/wording.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/practice/practice_screens.hpp"

#include <fmt/format.h>

namespace linefall::game {
namespace {

constexpr std::array sprint_modes{Mode::sprint20, Mode::sprint, Mode::sprint100};

constexpr std::size_t runs_of_an_average = 10;

/// A dot for each run, and a line for the best so far.
void draw_runs(Ui& ui, Rect plot, std::span<const SprintRun> runs) {
  const auto [fastest, slowest] = std::ranges::minmax(runs, {}, &SprintRun::time);
  constexpr int steps = 4;
  const auto low = std::chrono::floor<std::chrono::seconds>(fastest.time);
  const auto step =
      std::chrono::ceil<std::chrono::seconds>((slowest.time - low + 1ms) / steps + 1ms);
  const Rect labels = plot.cut_left(ui.px(44), ui.px(8));
  Rect dates = plot.cut_bottom(ui.px(18), ui.px(6));
  const TextStyle style{ui.px(11.5F), theme::faint, Face::body, Align::right};
  const auto y_of = [&](Millis time) {
    return std::round(plot.bottom() -
                      plot.h * real((time - low).count()) / real(Millis{steps * step}.count()));
  };
  for (int line = 0; line <= steps; ++line) {
    const float y = y_of(low + line * step);
    ui.canvas.fill({plot.x, y, plot.w, ui.px(1)}, faded(theme::edge, 0.6F));
    fitted_text(ui.canvas, clock_text(low + line * step, 0),
                {labels.x, y - ui.px(8), labels.w, ui.px(16)}, style);
  }
  ui.canvas.text(date_text(runs.back().date, "%Y-%m-%d"), dates.cut_right(dates.w / 2), style);
  ui.canvas.text(date_text(runs.front().date, "%Y-%m-%d"), dates, {style.size, style.colour});

  const float pitch = plot.w / real(runs.size());
  const float dot = ui.px(runs.size() > 100 ? 4 : 7);
  Millis best = runs.front().time;
  for (float x = plot.x + pitch / 2; const SprintRun& run : runs) {
    const float before = y_of(std::exchange(best, std::min(best, run.time)));
    ui.canvas.fill({x - ui.px(1), before, ui.px(2), y_of(best) - before}, faded(theme::gold, 0.7F));
    ui.canvas.fill({x, y_of(best) - ui.px(1), std::min(pitch, plot.right() - x), ui.px(2)},
                   faded(theme::gold, 0.7F));
    ui.canvas.rounded(square_about({std::round(x), y_of(run.time)}, dot), dot / 2,
                      run.time == best ? theme::gold : theme::accent);
    x += pitch;
  }
}

void draw_history(Ui& ui, const Rect& rect, std::span<const SprintRun> runs) {
  Rect inside =
      card(ui, rect, ui.widget("history", title_of(Mode::sprint), rect)).inset(0, ui.px(8));
  if (runs.empty()) {
    return fitted_text(ui.canvas, tr("Finish a sprint, and your times show here."), inside,
                       body_style(ui, theme::faint, Align::centre));
  }
  const auto latest = runs.last(std::min(runs.size(), runs_of_an_average));
  SprintRun sum;
  for (const SprintRun& run : latest) {
    sum = {{},
           sum.time + run.time,
           sum.pieces + run.pieces,
           sum.keys + run.keys,
           sum.faults + run.faults};
  }
  const double count = static_cast<double>(latest.size());
  const std::array<std::pair<std::string, std::string>, 4> figures{
      {{std::string{tr("BEST")}, clock_text(std::ranges::min(runs, {}, &SprintRun::time).time, 1)},
       // Translators: the average time of the last {} runs.
       {tr("LAST {}", latest.size()), clock_text(sum.time / std::ssize(latest), 1)},
       {std::string{tr("KEYS / PIECE")},
        fmt::format("{:.2f}", static_cast<double>(sum.keys) / std::max(sum.pieces, 1))},
       // Translators: finesse faults, which are pieces placed with more presses than needed.
       {std::string{tr("FAULTS")}, fmt::format("{:.1f}", sum.faults / count)}}};
  const Rect head = inside.cut_top(ui.px(44), ui.px(14));
  for (int index = 0; const auto& [caption, value] : figures) {
    Rect box = head.column(index++, figures.size(), ui.px(4));
    fitted_text(ui.canvas, caption, box.cut_top(ui.px(18)),
                caption_style(ui, theme::faint, Align::centre));
    fitted_text(ui.canvas, value, box,
                display_style(ui.px(22), index == 1 ? theme::gold : theme::text, Align::centre));
  }
  draw_runs(ui, inside, runs);
}

class SprintToolsScreen final : public Screen {
public:
  SprintToolsScreen() : Screen{Scope::menu} {}

  std::string_view name() const override { return translatable("Sprint tools"); }

  void draw(Context& context, Ui& ui) override {
    Page page{ui, tr(name()), "", 760};
    ui.prefer(tr("Sprint"));
    const auto length = [](int lines) { return tr_n("{} line", "{} lines", lines); };
    const std::array lengths{length(20), length(40), length(100)};
    tabs(ui, page.body.cut_top(ui.px(42), ui.px(8)), tab_,
         std::vector<std::string_view>{lengths.begin(), lengths.end()});
    List list{ui, "sprint", page.body};
    if (button(ui, list.row(), tr("Sprint"), Emphasis::primary)) {
      play_mode(context, sprint_modes[tab_]);
    }
    ui.hint(tr("A real sprint, which counts for your record."));
    const auto& sprints = context.profile.progress().sprints;
    const auto runs = sprints.find(sprint_modes[tab_]);
    draw_history(ui, list.row(300),
                 runs == sprints.end() ? std::span<const SprintRun>{} : runs->second);
    for (const Field& field : setting_fields()) {
      if (field.table == "sprint") {
        switch_row(ui, list.row(), tr(field.label),
                   context.settings().*std::get<bool Settings::*>(field.member));
        ui.hint(tr(field.hint));
      }
    }
  }

private:
  int tab_ = 1;
};

} // namespace

ScreenPointer sprint_tools_screen() {
  return std::make_unique<SprintToolsScreen>();
}

} // namespace linefall::game
