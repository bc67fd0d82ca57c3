#include "game/screens/club/bracket.hpp"

#include "game/render/wording.hpp"
#include "game/state/server_words.hpp"

#include <fmt/format.h>

namespace linefall::game {
namespace {

/// A bracket reads from its first round on. Other formats show their latest round first.
std::vector<const pb::TournamentSeries*> in_shown_order(const pb::Tournament& tournament) {
  std::vector<const pb::TournamentSeries*> order;
  if (tournament.bracket().empty()) {
    order.assign(tournament.series().pointer_begin(), tournament.series().pointer_end());
    std::ranges::stable_sort(order, std::greater{}, &pb::TournamentSeries::round);
    return order;
  }
  for (const pb::TournamentSeries& each : tournament.bracket()) {
    const bool second_final_not_needed_yet =
        each.stage() == "final" && each.round() > 1 && each.players(0).empty();
    if (each.state() != "bye" && !second_final_not_needed_yet) {
      order.push_back(&each);
    }
  }
  return order;
}

std::string record_of(const pb::Tournament& tournament, const pb::TournamentEntrant& entrant) {
  if (tournament.state() == "open") {
    return "";
  }
  return fmt::format("{}–{}", entrant.wins(), entrant.losses()) +
         (tournament.format() == "swiss" ? fmt::format("  ({})", entrant.buchholz()) : "");
}

} // namespace

std::string_view name_on(const pb::TournamentSeries& series, int side) {
  return series.players(side).empty() ? tr("To be decided") : series.players(side);
}

void draw_series_sides(Ui& ui, Rect inside, const pb::TournamentSeries& series,
                       const std::string& own) {
  const float height = std::floor(inside.h / 2);
  for (const int side : {0, 1}) {
    Rect line = inside.cut_top(height);
    const std::string& name = series.players(side);
    const bool won = series.has_winner() && series.winner() == name;
    const bool lost = series.has_winner() && !won;
    const Colour ink = name.empty() || lost ? theme::faint
                       : name == own        ? theme::accent
                                            : theme::text;
    ui.canvas.text(series.seeds(side) > 0 ? std::to_string(series.seeds(side)) : "",
                   line.cut_left(ui.px(26), ui.px(2)), small_style(ui, theme::faint));
    ui.canvas.text(series.state() == "waiting" ? "" : std::to_string(series.wins(side)),
                   line.cut_right(ui.px(26), ui.px(4)),
                   display_style(ui.px(18),
                                 won    ? theme::gold
                                 : lost ? theme::faint
                                        : theme::text,
                                 Align::right));
    if (side == 0 && series.state() == "playing") {
      // Translators: it is being played now.
      tag(ui, line, tr("LIVE"), theme::good);
    } else if (series.state() != "played" && (series.state() == "no-show" ? lost : won)) {
      tag(ui, line, tag_for(series.state()), theme::soft);
    }
    ui.canvas.text(name_on(series, side), line, body_style(ui, ink));
  }
}

const pb::TournamentSeries* draw_rounds(Ui& ui, List& list, const pb::Tournament& tournament,
                                        const std::string& own) {
  ListGrid grid{ui, list, ui.canvas.clip().w > ui.px(500) ? 2 : 1, 62};
  const pb::TournamentSeries* chosen = nullptr;
  std::string_view title;
  for (const pb::TournamentSeries* series : in_shown_order(tournament)) {
    if (std::exchange(title, series->title()) != series->title()) {
      list.heading(title);
      grid.end_row();
    }
    const Rect rect = grid.cell();
    const Response response =
        ui.widget(fmt::format("series {}", series->number()),
                  fmt::format("{}, {}", name_on(*series, 0), name_on(*series, 1)), rect);
    ui.hint(series->has_room()            ? tr("Watch it.")
            : series->match_ids().empty() ? ""
                                          : tr("Its replays."));
    chosen = response.activated ? series : chosen;
    if (rect.overlaps(ui.canvas.clip())) {
      draw_series_sides(ui, card(ui, rect, response).inset(0, ui.px(6)), *series, own);
    }
  }
  return chosen;
}

const pb::TournamentEntrant* draw_entrants(Ui& ui, List& list, const pb::Tournament& tournament,
                                           const std::string& own) {
  if (tournament.entrants().empty()) {
    list.note(tr("Nobody has entered yet."));
  }
  const bool open = tournament.state() == "open";
  const pb::TournamentEntrant* chosen = nullptr;
  for (const pb::TournamentEntrant& entrant : tournament.entrants()) {
    const Rect rect = list.row(42);
    const Response response =
        ui.widget(fmt::format("entrant {}", entrant.seed()), entrant.name(), rect);
    ui.hint(open ? ""
            : tournament.format() == "swiss"
                ? tr("Series won and lost, and the wins of their opponents.")
                : tr("Series won and lost."));
    chosen = response.activated ? &entrant : chosen;
    if (!rect.overlaps(ui.canvas.clip())) {
      continue;
    }
    Rect line = card(ui, rect, response);
    fitted_text(ui.canvas,
                open                  ? std::to_string(entrant.seed())
                : entrant.has_place() ? ordinal(entrant.place())
                                      : "",
                line.cut_left(ui.px(open ? 26 : 44), ui.px(6)),
                display_style(ui.px(16), entrant.place() == 1 ? theme::gold : theme::faint));
    line.cut_right(ui.canvas.text(record_of(tournament, entrant), line,
                                  display_style(ui.px(16), theme::soft, Align::right)) +
                   ui.px(8));
    if (!entrant.left().empty()) {
      tag(ui, line, tag_for(entrant.left()), theme::warning);
    } else if (open && tournament.has_starts_at() && entrant.checked_in()) {
      tag(ui, line, tr("CHECKED IN"), theme::good);
    }
    if (entrant.had_bye() && line.w > ui.px(140)) {
      // Translators: the entrant has had a round with no opponent.
      tag(ui, line, tr("BYE"), theme::soft);
    }
    if (entrant.bot() && line.w > ui.px(140)) {
      tag(ui, line, tr("BOT"), theme::violet);
    }
    ui.canvas.text(entrant.name(), line,
                   body_style(ui, entrant.name() == own ? theme::accent : theme::text));
  }
  return chosen;
}

} // namespace linefall::game
