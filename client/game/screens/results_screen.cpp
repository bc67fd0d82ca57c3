// How a round ended: the outcome, each player's figures, a chart, and one key for another go.
#include "game/play/round_text.hpp"
#include "game/play/series_card.hpp"
#include "game/render/wording.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/rating_text.hpp"
#include "game/screens/results_buttons.hpp"
#include "game/screens/results_figures.hpp"
#include "game/screens/results_standings.hpp"
#include "game/screens/screens.hpp"
#include "game/screens/series_table.hpp"
#include "game/ui/chart.hpp"
#include "game/ui/page.hpp"
#include "language/translate.hpp"

namespace linefall::game {
namespace {

void draw_splits(Ui& ui, List& list, const std::vector<Split>& splits) {
  const int columns =
      ui.canvas.clip().w > ui.px(600) ? std::clamp(static_cast<int>(splits.size()), 4, 5) : 2;
  ListGrid grid{ui, list, columns, 34};
  for (const Split& split : splits) {
    Rect box = card(ui, grid.cell(), {}).inset(-ui.px(4), 0);
    fitted_text(ui.canvas, std::to_string(split.lines), box.cut_left(ui.px(28)), caption_style(ui));
    if (split.behind) {
      fitted_text(
          ui.canvas, lead_text(*split.behind), box.cut_right(ui.px(48)),
          small_style(ui, *split.behind > 0ms ? theme::warning : theme::good, Align::right));
    }
    fitted_text(ui.canvas, clock_text(split.time, 1), box, display_style(ui.px(16)));
  }
}

/// The sum of its players' courses, at even steps.
Course team_course(const pb::RoundEnded& result, const pb::Standing& team,
                   const std::map<PlayerId, Course>& courses) {
  constexpr int steps = 120;
  Course sum;
  for (int step = 0; step <= steps; ++step) {
    Sample& sample = sum.emplace_back(Sample{Millis{team.time()} * step / steps});
    for (const pb::Standing& player : result.standings()) {
      const auto own = courses.find(PlayerId{player.player_id()});
      if (player.team() == team.team() && own != courses.end()) {
        const auto later = std::ranges::upper_bound(own->second, sample.time, {}, &Sample::time);
        sample.value += later == own->second.begin() ? 0 : std::prev(later)->value;
      }
    }
  }
  return sum;
}

class ResultsScreen final : public Screen {
public:
  ResultsScreen() : Screen{Scope::round} {}

  std::string_view name() const override { return translatable("Results"); }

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
    Page page{ui, tr("Results"),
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
    const bool in_teams = !result.standings().empty() && result.standings(0).team() > 0;
    const bool standings_first =
        !solo && (result.standings_size() <= 2 || !has_attacks(round.rules()) || in_teams);
    if (standings_first) {
      draw_standings(ui, list, connection.session());
    }
    const Rect chart = list.row(real((solo || standings_first ? 270 : 200) - (stored ? 46 : 0)));
    ui.widget("chart", chart_caption(round.rules()), chart);
    draw_chart(ui, chart, chart_caption(round.rules()),
               in_teams ? team_curves(connection) : curves_of(connection));
    if (!solo && !standings_first) {
      draw_standings(ui, list, connection.session());
    }
  }

private:
  static std::string_view chart_caption(const Rules& rules) {
    if (has_attacks(rules)) {
      return tr("ATTACK");
    }
    return goes_by_time(rules) ? tr("LINES") : tr("SCORE");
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
      return best.empty() ? std::string{tr("New record")} : tr("New record, from {}", best);
    }
    if (own->auto_mode()) {
      return std::string{tr("Auto mode sets no record")};
    }
    return best.empty() ? "" : tr("Personal best {}", best);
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
    ListGrid grid{ui, list, columns, columns == 6 ? 90.0F : 64.0F};
    for (const Figure& figure : figures) {
      const Rect box = grid.cell();
      card(ui, box, {});
      draw_figure(ui, box, figure, ui.px(columns == 6 ? 28 : 22));
    }
  }

  /// The player, the best placed of the others, and the player's record.
  static std::vector<Curve> curves_of(const ServerConnection& connection) {
    constexpr std::array others{theme::warning, theme::violet, theme::good, theme::danger};
    const auto& courses = connection.display->courses();
    std::vector<Curve> curves;
    std::size_t rivals = 0;
    for (const pb::Standing& standing : connection.session().round()->result()->standings()) {
      const auto course = courses.find(PlayerId{standing.player_id()});
      if (course != courses.end() && course->first == connection.session().id()) {
        curves.insert(curves.begin(), {standing.name(), &course->second, theme::accent});
      } else if (course != courses.end() && rivals < others.size()) {
        curves.push_back({standing.name(), &course->second, others[rivals++]});
      }
    }
    if (const auto& best = connection.display->record_before()) {
      curves.push_back(
          {std::string{connection.display->new_record() ? tr("Old best") : tr("Your best")},
           &best->course, faded(theme::gold, 0.75F)});
    }
    return curves;
  }

  std::vector<Curve> team_curves(const ServerConnection& connection) {
    const pb::RoundEnded& result = *connection.session().round()->result();
    std::vector<Curve> curves;
    for (const pb::Standing& team : team_standings(result)) {
      const auto [entry, is_new] = team_courses_.try_emplace(team.team());
      if (is_new) {
        entry->second = team_course(result, team, connection.display->courses());
      }
      curves.push_back({team.name(), &entry->second, team_colour(team.team())});
    }
    return curves;
  }

  std::map<int, Course> team_courses_;
};

} // namespace

ScreenPointer results_screen() {
  return std::make_unique<ResultsScreen>();
}

} // namespace linefall::game
