// One series of a tournament: watching it, its replays, and the organiser's corrections.
#include "game/screens/club/bracket.hpp"
#include "game/screens/screens.hpp"

namespace linefall::game {
namespace {

class SeriesScreen final : public Screen {
public:
  SeriesScreen(std::int64_t tournament, int number, bool organises)
      : Screen{Scope::server}, id_{tournament}, number_{number},
        organises_{organises}, feed_{tournament} {}

  std::string_view name() const override { return translatable("Series"); }

  void draw(Context& context, Ui& ui) override {
    const pb::Tournament* tournament = feed_.poll(context);
    const pb::TournamentSeries* series = tournament != nullptr ? series_in(*tournament) : nullptr;
    const Page page{ui, series != nullptr ? series->title() : std::string{tr(name())},
                    series != nullptr ? tr("First to {}", series->first_to()) : ""};
    List list{ui, "series", page.body};
    if (series == nullptr) {
      return list.note(tournament == nullptr ? feed_.placeholder()
                                             : tr("That series is no longer in the tournament."));
    }
    draw_series_sides(ui, card(ui, list.row(76), {}).inset(0, ui.px(8)), *series,
                      context.connection->session().account().name());
    if (series->has_room() && button(ui, list.row(50), tr("Watch"), Emphasis::primary)) {
      pb::Join join;
      join.set_room(series->room());
      join.set_existing_only(true);
      join.set_spectate(true);
      context.join(join);
    }
    for (int round = 0; const std::int64_t match : series->match_ids()) {
      const std::string title = tr_in("one game", "Round {}", ++round);
      match_row(
          context, ui, list.row(),
          {.key = title, .title = title, .tag = std::string{tr("REPLAY")}, .colour = theme::accent},
          match);
    }
    if (organises_ && !tournament->cancelled()) {
      draw_corrections(*context.connection, ui, list, *series);
    }
  }

private:
  const pb::TournamentSeries* series_in(const pb::Tournament& tournament) const {
    const auto& all = tournament.bracket().empty() ? tournament.series() : tournament.bracket();
    const auto found = std::ranges::find(all, number_, &pb::TournamentSeries::number);
    return found == all.end() ? nullptr : &*found;
  }

  void draw_corrections(ServerConnection& connection, Ui& ui, List& list,
                        const pb::TournamentSeries& series) {
    list.heading(tr("As the organiser"));
    if (const std::array stored{series.wins(0), series.wins(1)};
        std::exchange(stored_wins_, stored) != stored) {
      wins_ = stored;
    }
    for (const int side : {0, 1}) {
      number_row(ui, list.row(), tr("Wins of {}", series.players(side)), wins_.at(side),
                 {0, series.first_to()});
    }
    if (button(ui, list.row(), tr("Set this score"))) {
      pb::ClubRequest request = tournament_request(id_, "score", number_);
      request.mutable_tournament()->mutable_wins()->Add(wins_.begin(), wins_.end());
      connection.command(request);
    }
    ui.hint(tr("A round that is being played is called off."));
    const Rect awards = list.row();
    for (const int side : {0, 1}) {
      if (confirmed_button(ui, awards.column(side, 2, ui.px(6)),
                           tr("Award to {}", series.players(side)), tr("Sure?"))) {
        connection.command(tournament_request(id_, "award", number_, series.players(side)));
      }
    }
    const Rect line = list.row();
    if (confirmed_button(ui, line.column(0, 2, ui.px(6)), tr("Play it again"), tr("From 0–0?"))) {
      connection.command(tournament_request(id_, "replay", number_));
    }
    // Translators: to feature a series is to show it on the overlay for streams.
    if (button(ui, line.column(1, 2, ui.px(6)),
               series.has_room() ? tr("Feature it") : tr("Undo the result"))) {
      connection.command(tournament_request(id_, series.has_room() ? "feature" : "undo", number_));
    }
    ui.hint(series.has_room() ? tr("Shows it on the overlay.")
                              : tr("The series goes on, unless a later one has been built on it."));
  }

  std::int64_t id_;
  int number_;
  bool organises_;
  TournamentFeed feed_;
  std::array<int, 2> stored_wins_{};
  std::array<int, 2> wins_{};
};

} // namespace

ScreenPointer series_screen(std::int64_t tournament, int number, bool organises) {
  return std::make_unique<SeriesScreen>(tournament, number, organises);
}

} // namespace linefall::game
