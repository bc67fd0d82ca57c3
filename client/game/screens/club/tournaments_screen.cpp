// A server's tournaments, those that are not over first.
#include "game/render/wording.hpp"
#include "game/screens/club/rows.hpp"
#include "game/screens/screens.hpp"

#include <fmt/format.h>

namespace linefall::game {
namespace {

std::string progress_of(const pb::Tournament& tournament) {
  // Translators: how many players have entered a tournament.
  const std::string entrants = tr_n("{} entered", "{} entered", tournament.entrant_count());
  if (tournament.has_winner()) {
    return tr("Won by {}", tournament.winner());
  }
  return tournament.state() == "open" && tournament.has_starts_at()
             ? dotted({weekday_moment_text(Millis{tournament.starts_at()}), entrants})
             : entrants;
}

class TournamentsScreen final : public Screen {
public:
  TournamentsScreen() : Screen{Scope::server} {}

  std::string_view name() const override { return translatable("Tournaments"); }

  void draw(Context& context, Ui& ui) override {
    if (auto answer = feed_.poll(*context.connection, club_lookup("/api/tournaments"), context.now,
                                 slow_refresh / 2)) {
      answer_ = std::move(answer);
    }
    const Page page{ui, tr(name()), context.connection->session().welcome().server_name()};
    List list{ui, "tournaments", page.body};
    if (button(ui, list.row(), tr("New tournament"), Emphasis::primary)) {
      const bool claimed = context.connection->session().account().claimed();
      context.screens.push(claimed ? new_tournament_screen(context) : account_screen());
      if (!claimed) {
        context.tell(tr("Claim a name first, so that the tournament is yours"));
      }
    }
    if (!answer_ || answer_->tournaments().empty()) {
      return list.note(answer_ ? tr("There has been none yet.") : feed_.placeholder());
    }
    for (const pb::Tournament& each : answer_->tournaments()) {
      const auto [state, colour] = state_tag_of(each);
      if (two_line_row(ui, list.row(58),
                       {.key = fmt::format("tournament {}", each.id()),
                        .title = each.name(),
                        .details = dotted({progress_of(each), terms_of(each)}),
                        .tag = std::string{state},
                        .colour = colour})) {
        context.screens.push(tournament_screen(each.id()));
      }
    }
  }

private:
  ClubFeed feed_;
  std::optional<pb::ClubAnswer> answer_;
};

} // namespace

ScreenPointer tournaments_screen() {
  return std::make_unique<TournamentsScreen>();
}

} // namespace linefall::game
