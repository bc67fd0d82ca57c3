#include "game/screens/club/rows.hpp"

#include "game/play/round_text.hpp"
#include "game/render/wording.hpp"
#include "game/screens/rating_text.hpp"
#include "game/screens/screens.hpp"

#include <fmt/format.h>

namespace linefall::game {

bool two_line_row(Ui& ui, const Rect& rect, const TwoLines& lines) {
  const Response response = ui.widget(lines.key, lines.title, rect);
  if (!rect.overlaps(ui.canvas.clip())) {
    return response.activated;
  }
  Rect inside = card(ui, rect, response).inset(0, ui.px(8));
  Rect top = lines.details.empty() ? inside : inside.cut_top(ui.px(23));
  if (!lines.figure.empty()) {
    top.cut_right(
        ui.canvas.text(lines.figure, top, display_style(ui.px(18), theme::gold, Align::right)) +
        ui.px(10));
  }
  if (!lines.tag.empty()) {
    tag(ui, top, lines.tag, lines.colour);
  }
  ui.canvas.text(lines.title, top, display_style(ui.px(18)));
  ui.canvas.text(lines.details, inside, small_style(ui));
  return response.activated;
}

void watch_match(Context& context, std::int64_t match) {
  context.connection->command(club_lookup(fmt::format("/api/replays/{}", match)));
}

void match_row(Context& context, Ui& ui, Rect rect, const TwoLines& lines, std::int64_t match,
               bool struck) {
  ServerConnection& connection = *context.connection;
  const Rect side = match != 0 ? rect.cut_right(ui.px(78), ui.px(6)) : Rect{};
  if (two_line_row(ui, rect, lines)) {
    match != 0 ? watch_match(context, match)
               : context.refuse(tr("that was played in a private room, so it has no replay here"));
  }
  ui.hint(tr("Plays its replay."));
  if (match == 0) {
    return;
  }
  if (!connection.is_moderator()) {
    if (button(ui, side, tr("Report"), Emphasis::plain, "report " + lines.key)) {
      pb::Report report;
      report.set_match_id(match);
      context.screens.push(report_screen(report));
    }
    return ui.hint(tr("Asks the moderators to look at this replay."));
  }
  if (confirmed_button(ui, side, struck ? tr("Restore") : tr("Strike"), tr("Sure?"),
                       "strike " + lines.key)) {
    connection.command(moderator_request(struck ? "unstrike" : "strike", {}, {}, match));
  }
  ui.hint(struck ? tr("Lets this match count again.")
                 : tr("Takes this match off the leaderboards and ratings. It can be undone."));
}

std::string figure_of(const pb::LeaderboardLine& line) {
  if (const auto mode = mode_from_name(line.mode())) {
    return goes_by_time(rules_for(*mode)) ? clock_text(Millis{line.time()}, 3)
                                          : grouped(line.score());
  }
  return rating_figure(line.rating(), line.provisional());
}

std::string terms_of(const pb::Tournament& tournament) {
  std::string_view format = tournament.format();
  for (const auto& [name, title] : tournament_formats) {
    format = name == tournament.format() ? tr(title) : format;
  }
  const std::string wins = std::to_string(tournament.first_to());
  return dotted({format, title_of(tournament.mode(), tournament.race()),
                 tournament.finals_first_to() == tournament.first_to()
                     ? tr("First to {}", wins)
                     : tr("First to {}, {} in the final", wins, tournament.finals_first_to())});
}

std::pair<std::string_view, Colour> state_tag_of(const pb::Tournament& tournament) {
  if (tournament.state() == "open") {
    return {tr("OPEN"), theme::accent};
  }
  if (tournament.state() == "running") {
    return {tournament.paused() ? tr("PAUSED") : tr("LIVE"),
            tournament.paused() ? theme::warning : theme::good};
  }
  return {tournament.cancelled() ? tr("CANCELLED") : tr_in("a tournament", "FINISHED"),
          theme::soft};
}

const pb::Tournament* TournamentFeed::poll(Context& context) {
  constexpr int most_series = 300;
  constexpr Millis refresh = 2s;
  const std::int64_t known = tournament_ ? tournament_->revision() : 0;
  auto answer = feed_.poll(*context.connection,
                           club_lookup(fmt::format("/api/tournaments/{}?series={}&revision={}", id_,
                                                   most_series, known)),
                           context.now, refresh);
  if (answer && answer->tournament().revision() != known) {
    tournament_ = std::move(*answer->mutable_tournament());
    for (auto* list : {tournament_->mutable_series(), tournament_->mutable_bracket()}) {
      // So that no screen need doubt that a series has two sides.
      list->erase(std::remove_if(list->begin(), list->end(),
                                 [](const pb::TournamentSeries& each) {
                                   return each.players_size() != 2 || each.seeds_size() != 2 ||
                                          each.wins_size() != 2;
                                 }),
                  list->end());
    }
  }
  return tournament_ ? &*tournament_ : nullptr;
}

} // namespace linefall::game
