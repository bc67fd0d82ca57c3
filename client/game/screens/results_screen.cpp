// How a round ended: the outcome, each player's figures, a chart, and one key for another go.
#include "game/play/round_text.hpp"
#include "game/play/series_card.hpp"
#include "game/render/wording.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/rating_text.hpp"
#include "game/screens/results_buttons.hpp"
#include "game/screens/screens.hpp"
#include "game/screens/series_table.hpp"
#include "game/ui/chart.hpp"
#include "game/ui/page.hpp"

#include <fmt/core.h>

namespace linefall::game {
namespace {

struct Figure {
  std::string_view caption;
  std::string value;
};

/// The figure that a race goes by comes first.
std::vector<Figure> race_figures_of(const pb::Standing& standing, const Rules& rules) {
  const pb::Stats& stats = standing.stats();
  const Millis time{standing.time()};
  const bool finished = standing.ending() == pb::ENDING_GOAL;
  const Figure deciding = goes_by_time(rules) ? Figure{"TIME", finished ? clock_text(time, 3) : "–"}
                                              : Figure{"SCORE", grouped(stats.score())};
  return {deciding,
          rules.garbage_goal ? Figure{"ROWS DUG", std::to_string(stats.garbage_cleared())}
                             : Figure{"LINES", std::to_string(stats.lines())},
          {"PIECES", std::to_string(stats.pieces())},
          {"PIECES / S", fmt::format("{:.2f}", rate(stats.pieces(), time, 1s))}};
}

std::vector<Figure> figures_of(const pb::Standing& standing, const Rules& rules) {
  const pb::Stats& stats = standing.stats();
  const Millis time{standing.time()};
  const std::string pace = fmt::format("{:.2f}", rate(stats.pieces(), time, 1s));
  if (!has_attacks(rules)) {
    return {{"SCORE", grouped(stats.score())},          {"TIME", clock_text(time, 1)},
            {"LINES", std::to_string(stats.lines())},   {"LEVEL", std::to_string(stats.level())},
            {"PIECES", std::to_string(stats.pieces())}, {"PIECES / S", pace}};
  }
  return {{"PIECES / S", pace},
          {"ATTACK / MIN", fmt::format("{:.1f}", rate(stats.attack(), time, 1min))},
          {"SENT", std::to_string(standing.sent())},
          {"RECEIVED", std::to_string(standing.received())},
          {"K.O.", std::to_string(standing.knockouts())},
          {"TIME", clock_text(time, 0)}};
}

std::vector<Figure> sprint_figures_of(const pb::Standing& standing, const SprintTools& sprint) {
  const pb::Stats& stats = standing.stats();
  const Millis time{standing.time()};
  return {{"TIME", clock_text(time, 1)},
          {"LINES", std::to_string(stats.lines())},
          {"PIECES", std::to_string(stats.pieces())},
          {"PIECES / S", fmt::format("{:.2f}", rate(stats.pieces(), time, 1s))},
          {"KEYS / PIECE", fmt::format("{:.2f}", sprint.keys_a_piece())},
          {"FINESSE FAULTS", std::to_string(sprint.finesse().faults())}};
}

void draw_splits(Ui& ui, List& list, const std::vector<Split>& splits) {
  const int columns =
      ui.canvas.clip().w > ui.px(600) ? std::clamp(static_cast<int>(splits.size()), 4, 5) : 2;
  Rect line;
  for (int index = 0; const Split& split : splits) {
    line = index % columns == 0 ? list.row(34) : line;
    Rect box = card(ui, line.column(index++ % columns, columns, ui.px(6)), {}).inset(-ui.px(4), 0);
    fitted_text(ui.canvas, std::to_string(split.lines), box.cut_left(ui.px(28)), caption_style(ui));
    if (split.behind) {
      fitted_text(
          ui.canvas, lead_text(*split.behind), box.cut_right(ui.px(48)),
          small_style(ui, *split.behind > 0ms ? theme::warning : theme::good, Align::right));
    }
    fitted_text(ui.canvas, clock_text(split.time, 1), box, display_style(ui.px(16)));
  }
}

void draw_figure(Ui& ui, Rect box, const Figure& figure, float size) {
  box = box.centred(box.w - ui.px(6), ui.px(18) + size);
  fitted_text(ui.canvas, figure.caption, box.cut_top(ui.px(14), ui.px(4)),
              {ui.px(10.5F), theme::faint, Face::display, Align::centre, 0.06F});
  fitted_text(ui.canvas, figure.value, box, display_style(size, theme::text, Align::centre));
}

/// By place, but a player whose row would be out of sight finds it first.
std::vector<const pb::Standing*> in_listed_order(const pb::RoundEnded& result, PlayerId self) {
  constexpr std::ptrdiff_t in_sight = 3;
  std::vector<const pb::Standing*> order{result.standings().pointer_begin(),
                                         result.standings().pointer_end()};
  if (const auto own = std::ranges::find(order, standing_of(result, self));
      own != order.end() && own - order.begin() >= in_sight) {
    std::rotate(order.begin(), own, own + 1);
  }
  return order;
}

class ResultsScreen final : public Screen {
public:
  ResultsScreen() : Screen{Scope::round} {}

  std::string_view name() const override { return "Results"; }

  bool take(Context& context, const Stroke& stroke) override {
    if (const auto& display = context.connection->display;
        context.pressed(stroke) == Control::coach && display && !display->replay_file.empty()) {
      review_replay_file(context, display->replay_file);
      return true;
    }
    const bool again = context.pressed(stroke) == Control::restart && context.connection->seated();
    if (again) {
      context.play_again();
    }
    return again;
  }

  void draw(Context& context, Ui& ui) override {
    const ServerConnection& connection = *context.connection;
    if (!connection.display || !connection.display->ended_at()) {
      return context.screens.pop();
    }
    const client::Round& round = *connection.session().round();
    const pb::RoundEnded& result = *round.result();
    const bool solo = round.entrants().size() == 1;
    Page page{ui, "Results",
              title_of(name_of(round.rules().mode), !solo && !has_attacks(round.rules())), 860};
    draw_results_buttons(context, ui, page);
    if (!connection.display) {
      return; // The player has gone back to the queue.
    }
    List list{ui, "results", page.body};
    draw_headline(context, ui, list);
    const bool stored = connection.remembers() && !result.aborted() &&
                        standing_of(result, connection.session().id()) != nullptr;
    const PlayerId first =
        round.find(connection.session().id()) != nullptr || round.entrants().empty()
            ? connection.session().id()
            : round.entrants().front().id;
    if (const auto series = series_card_of(connection.session(), first)) {
      draw_series_card(ui, list.row(series_card_height), *series);
    }
    if (stored) {
      draw_saved_status(ui, list.row(40), connection.display->saved);
    }
    if (result.series_over() && plays_series(connection.session().room()->settings())) {
      draw_series_table(context, ui, list, first);
    }
    if (solo && !result.standings().empty()) {
      const auto& sprint = connection.display->sprint;
      draw_solo_figures(ui, list,
                        sprint ? sprint_figures_of(result.standings(0), *sprint)
                               : figures_of(result.standings(0), round.rules()));
      draw_splits(ui, list, sprint ? sprint->splits() : std::vector<Split>{});
    }
    const bool standings_first =
        !solo && (result.standings_size() <= 2 || !has_attacks(round.rules()));
    if (standings_first) {
      draw_standings(ui, list, connection.session());
    }
    const Rect chart = list.row(real((solo || standings_first ? 270 : 200) - (stored ? 46 : 0)));
    ui.widget("chart", chart);
    draw_chart(ui, chart, chart_caption(round.rules()), series_of(connection));
    if (!solo && !standings_first) {
      draw_standings(ui, list, connection.session());
    }
  }

private:
  static std::string_view chart_caption(const Rules& rules) {
    if (has_attacks(rules)) {
      return "ATTACK";
    }
    return goes_by_time(rules) ? "LINES" : "SCORE";
  }

  static std::string record_line(const Context& context) {
    const RoundDisplay& display = *context.connection->display;
    const client::Session& session = context.connection->session();
    const Mode mode = session.round()->rules().mode;
    const pb::Standing* own = standing_of(*session.round()->result(), session.id());
    const std::string best =
        display.record_before() ? record_text(mode, display.record_before()->value) : "";
    if (own == nullptr || session.round()->entrants().size() > 1) {
      return "";
    }
    if (display.new_record()) {
      return best.empty() ? "New record" : "New record, from " + best;
    }
    if (own->auto_mode()) {
      return "Auto mode sets no record";
    }
    return best.empty() ? "" : "Personal best " + best;
  }

  static void draw_headline(const Context& context, Ui& ui, List& list) {
    const client::Session& session = context.connection->session();
    const Overlay overlay =
        result_overlay(*session.round()->result(), session.round()->rules(), session.id());
    const bool solo = session.round()->entrants().size() == 1;
    const bool record = context.connection->display->new_record();
    const Colour colour = record ? theme::gold : overlay.colour;
    Rect area = list.row(96);
    const Rect headline = area.cut_top(ui.px(58));
    fitted_text(ui.canvas, solo ? overlay.below : overlay.headline, headline,
                display_style(ui.px(52), colour, Align::centre));
    fitted_text(ui.canvas, solo ? record_line(context) : overlay.below, area.cut_top(ui.px(26)),
                body_style(ui, record ? theme::gold : theme::soft, Align::centre));
  }

  static void draw_solo_figures(Ui& ui, List& list, const std::vector<Figure>& figures) {
    const int columns = ui.canvas.clip().w > ui.px(600) ? 6 : 3;
    Rect line;
    for (int index = 0; index < std::ssize(figures); ++index) {
      line = index % columns == 0 ? list.row(columns == 6 ? 90 : 64) : line;
      const Rect box = line.column(index % columns, columns, ui.px(6));
      card(ui, box, {});
      draw_figure(ui, box, figures[index], ui.px(columns == 6 ? 28 : 22));
    }
  }

  static void draw_standings(Ui& ui, List& list, const client::Session& session) {
    const bool one_line = ui.canvas.clip().w > ui.px(720);
    for (const pb::Standing* listed : in_listed_order(*session.round()->result(), session.id())) {
      const pb::Standing& standing = *listed;
      const Rect rect = list.row(one_line ? 58 : 88);
      const Response response = ui.widget(fmt::format("standing {}", standing.player_id()), rect);
      if (!rect.overlaps(ui.canvas.clip())) {
        continue;
      }
      Rect inside = card(ui, rect, response);
      draw_standing_name(ui, one_line ? inside.cut_left(ui.px(290)) : inside.cut_top(ui.px(38)),
                         standing, session);
      const Rules& rules = session.round()->rules();
      std::vector<Figure> figures =
          (has_attacks(rules) ? figures_of : race_figures_of)(standing, rules);
      figures.resize(one_line ? figures.size() : 4);
      for (int index = 0; index < std::ssize(figures); ++index) {
        draw_figure(ui, inside.column(index, static_cast<int>(figures.size()), 0), figures[index],
                    ui.px(19));
      }
    }
  }

  static void draw_standing_name(Ui& ui, Rect line, const pb::Standing& standing,
                                 const client::Session& session) {
    const int first_to = session.room()->settings().first_to();
    fitted_text(ui.canvas, ordinal(standing.place()), line.cut_left(ui.px(46), ui.px(6)),
                display_style(ui.px(20), standing.won() ? theme::gold : theme::faint));
    if (first_to > 1) {
      tag(ui, line, fmt::format("{} / {}", standing.wins(), first_to), theme::gold);
    }
    if (standing.auto_mode()) {
      tag(ui, line, "AUTO", theme::gold);
    }
    const bool own = standing.player_id() == to_wire(session.id());
    ui.canvas.text(standing.name(), line,
                   display_style(ui.px(19), own && standing.team() == 0
                                                ? theme::accent
                                                : team_colour(standing.team())));
  }

  /// The player, the best placed of the others, and the player's record.
  static std::vector<Series> series_of(const ServerConnection& connection) {
    constexpr std::array others{theme::warning, theme::violet, theme::good, theme::danger};
    const auto& courses = connection.display->courses();
    std::vector<Series> series;
    std::size_t rivals = 0;
    for (const pb::Standing& standing : connection.session().round()->result()->standings()) {
      const auto course = courses.find(PlayerId{standing.player_id()});
      if (course != courses.end() && course->first == connection.session().id()) {
        series.insert(series.begin(), {standing.name(), &course->second, theme::accent});
      } else if (course != courses.end() && rivals < others.size()) {
        series.push_back({standing.name(), &course->second, others[rivals++]});
      }
    }
    if (const auto& best = connection.display->record_before()) {
      series.push_back({connection.display->new_record() ? "Old best" : "Your best", &best->course,
                        faded(theme::gold, 0.75F)});
    }
    return series;
  }
};

} // namespace

ScreenPointer results_screen() {
  return std::make_unique<ResultsScreen>();
}

} // namespace linefall::game
