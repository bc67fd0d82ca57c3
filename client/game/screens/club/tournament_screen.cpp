// One tournament: entering it, where the player stands, the organiser's buttons, and its bracket.
#include "game/render/wording.hpp"
#include "game/screens/club/bracket.hpp"
#include "game/screens/invitation.hpp"
#include "game/screens/room_settings.hpp"
#include "game/screens/screens.hpp"
#include "game/state/server_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace linefall::game {
namespace {

const pb::TournamentEntrant* entrant_called(const pb::Tournament& tournament,
                                            const pb::Account& account) {
  const auto found =
      std::ranges::find(tournament.entrants(), account.name(), &pb::TournamentEntrant::name);
  return account.claimed() && found != tournament.entrants().end() ? &*found : nullptr;
}

std::string words_before_the_start(const pb::Tournament& tournament,
                                   const pb::TournamentEntrant* own) {
  std::string when =
      tournament.has_starts_at()
          ? tr("It starts on {}.", weekday_moment_text(Millis{tournament.starts_at()}))
          : std::string{tr("It starts when the organiser says so.")};
  if (own == nullptr) {
    return when;
  }
  return own->checked_in()
             ? joined_sentences({tr("You are in."), when,
                                 tr("Keep the game open, and it takes you to your seat.")})
             : joined_sentences({tr("You have entered."), when,
                                 tr("Check in from {}, or you are left out.",
                                    time_of_day_text(Millis{tournament.check_in_at()}))});
}

std::string words_after_the_start(const pb::Tournament& tournament,
                                  const pb::TournamentEntrant* own,
                                  const pb::TournamentStatus* status) {
  if (tournament.cancelled()) {
    return std::string{tr("It was cancelled.")};
  }
  const bool over = tournament.state() == "finished";
  const std::string whole{tournament.has_winner() ? tr("{} has won it.", tournament.winner())
                          : over                  ? tr("It is over.")
                          : tournament.paused()   ? tr("The organiser has paused it.")
                                                  : ""};
  std::string personal;
  if (own != nullptr && own->has_place() && (over || !tournament.bracket().empty())) {
    // Translators: a place and a count, such as "You are 2nd of 16."
    personal = tr("You are {} of {}.", ordinal(own->place()), tournament.entrant_count());
  } else if (status != nullptr && !status->room().empty()) {
    personal = as_sentence(meeting_text(status->title(), status->opponent()));
  } else if (status != nullptr && own != nullptr) {
    personal = status->done()
                   ? tr("You have no more to play.")
                   : tr("You are taken to your seat as soon as your next opponent is free.");
  }
  const std::string both = joined_sentences({whole, personal});
  return both.empty() ? std::string{tr("It is under way. Choose a series to watch it.")} : both;
}

class TournamentScreen final : public Screen {
public:
  explicit TournamentScreen(std::int64_t id) : Screen{Scope::server}, id_{id}, feed_{id} {}

  std::string_view name() const override { return tournament_screen_name; }

  void update(Context& context) override {
    ServerConnection& connection = *context.connection;
    connection.tournament_shown = id_;
    if (connection.session().account().claimed() && std::exchange(enters_once_claimed_, false)) {
      connection.command(tournament_request(id_, "enter"));
    }
  }

  void draw(Context& context, Ui& ui) override {
    const pb::Tournament* tournament = feed_.poll(context);
    Page page{ui, tournament != nullptr ? std::string_view{tournament->name()} : tr(name()),
              context.connection->health(context.now).first, 1060};
    if (tournament == nullptr) {
      return List{ui, "none", page.body}.note(feed_.placeholder());
    }
    const bool two_columns = page.roomy();
    if (two_columns) {
      List side{ui, "side", page.body.cut_left(ui.px(360), ui.px(28))};
      draw_side(context, ui, side, *tournament);
    }
    List list{ui, "standings", page.body};
    if (!two_columns) {
      draw_side(context, ui, list, *tournament);
    }
    draw_standings(context, ui, list, *tournament);
  }

private:
  static bool organises(const ServerConnection& connection, const pb::Tournament& tournament) {
    const pb::Account& account = connection.session().account();
    return connection.is_moderator() ||
           (account.claimed() && account.name() == tournament.organiser());
  }

  void draw_side(Context& context, Ui& ui, List& list, const pb::Tournament& tournament) {
    const client::Session& session = context.connection->session();
    const pb::TournamentEntrant* own = entrant_called(tournament, session.account());
    const auto known = session.tournaments().find(id_);
    const pb::TournamentStatus* status =
        known != session.tournaments().end() ? &known->second : nullptr;
    const bool open = tournament.state() == "open";
    Rect top = list.row(24);
    const auto [state, colour] = state_tag_of(tournament);
    tag(ui, top, state, colour);
    fitted_text(ui.canvas, terms_of(tournament), top, small_style(ui));
    if (!tournament.changes().empty()) {
      draw_differences(list, {tournament.changes().begin(), tournament.changes().end()});
    }
    list.note(open ? words_before_the_start(tournament, own)
                   : words_after_the_start(tournament, own, status),
              theme::text);
    if (open) {
      draw_entering(context, ui, list, own);
    } else if (status != nullptr && !status->room().empty() &&
               button(ui, list.row(50), tr("Go to your seat"), Emphasis::primary)) {
      context.join(client::SeriesFollower::join_for(*status));
    }
    if (own != nullptr && tournament.state() != "finished" &&
        (status == nullptr || !status->done())) {
      draw_waiting(context, ui, list.row(), tournament);
    }
    if (organises(*context.connection, tournament) && tournament.state() != "finished") {
      draw_organising(*context.connection, ui, list, tournament);
    }
    if (open) {
      const Invitation invitation = context.connection->invitation_to_tournament(id_);
      draw_invitation(
          context, ui,
          list.row(own == nullptr && !organises(*context.connection, tournament) ? 60 : 96),
          invitation, code_);
    }
  }

  void draw_entering(Context& context, Ui& ui, List& list, const pb::TournamentEntrant* own) {
    ServerConnection& connection = *context.connection;
    if (connection.session().account().claimed()) {
      if ((own == nullptr || !own->checked_in()) &&
          button(ui, list.row(50), own == nullptr ? tr_in("a tournament", "Enter") : tr("Check in"),
                 Emphasis::primary)) {
        connection.command(tournament_request(id_, own == nullptr ? "enter" : "check_in"));
      }
      return;
    }
    if (!new_name_) {
      new_name_ = context.launch.name.empty() ? context.settings().name : context.launch.name;
    }
    if (field_with_button(ui, list.row(50), *new_name_, {"", tr("Your name"), player_name_limit},
                          tr_in("a tournament", "Enter"),
                          tr("Claims this name on the server, and enters it. There is no sign-up."),
                          Emphasis::primary)) {
      enters_once_claimed_ = true;
      connection.ask(
          [&](pb::ClientMessage& message) { message.mutable_claim()->set_name(*new_name_); });
    }
    if (button(ui, list.row(), tr("I have a name already"))) {
      context.screens.push(account_screen());
    }
  }

  void draw_waiting(Context& context, Ui& ui, const Rect& line,
                    const pb::Tournament& tournament) const {
    if (button(ui, line.column(0, 2, ui.px(6)), tr("Warm up"))) {
      const Mode mode = tournament.race()
                            ? Mode::league
                            : mode_from_name(tournament.mode()).value_or(Mode::league);
      context.screens.push(
          warm_up_screen(rules_for(mode), std::string{tr("Waiting")}, context.now, context.now));
    }
    ui.hint(tr("Play on a board of your own until your series is ready."));
    if (confirmed_button(ui, line.column(1, 2, ui.px(6)), tr("Withdraw"), tr("Sure?"))) {
      context.connection->command(tournament_request(id_, "withdraw"));
    }
    ui.hint(tournament.state() == "open" ? "" : tr("You lose each series that you have left."));
  }

  void draw_organising(ServerConnection& connection, Ui& ui, List& list,
                       const pb::Tournament& tournament) const {
    list.heading(tr("As the organiser"));
    const Rect line = list.row();
    const bool open = tournament.state() == "open";
    const std::string_view action = open ? "start" : tournament.paused() ? "resume" : "pause";
    if (button(ui, line.column(0, 2, ui.px(6)),
               open                  ? tr("Start")
               : tournament.paused() ? tr("Resume")
                                     : tr("Pause"),
               open ? Emphasis::primary : Emphasis::plain)) {
      connection.command(tournament_request(id_, action));
    }
    ui.hint(open ? tr("Starts with those who have checked in. From then on it runs itself.")
                 : tr("While it is paused no round starts, and nobody is a no-show."));
    if (confirmed_button(ui, line.column(1, 2, ui.px(6)), tr("Cancel it"), tr("For good?"))) {
      connection.command(tournament_request(id_, "cancel"));
    }
    if (open && tournament.rounds() > 0) {
      if (confirmed_button(ui, list.row(), tr("Fit the rounds"), tr("Sure?"))) {
        connection.command(tournament_request(id_, "fit_rounds"));
      }
      ui.hint(tr("Plays enough rounds to leave one entrant unbeaten, in place of {}.",
                 tournament.rounds()));
    }
  }

  void draw_standings(Context& context, Ui& ui, List& list, const pb::Tournament& tournament) {
    const std::string& own = context.connection->session().account().name();
    const bool organiser = organises(*context.connection, tournament);
    const bool started = !tournament.series().empty();
    const bool bracket = !tournament.bracket().empty();
    // Translators: tabs. The table ranks the entrants.
    const std::array<std::string_view, 2> labels{bracket ? tr("Bracket") : tr("Series"),
                                                 bracket ? tr("Entrants") : tr("Table")};
    started ? void(tabs(ui, list.row(), tab_, labels))
            : list.heading(fmt::format("{}  {}", tr("Entrants"), tournament.entrant_count()));
    if (started && tab_ == 0) {
      if (const pb::TournamentSeries* series = draw_rounds(ui, list, tournament, own)) {
        open_series(context, *series, organiser);
      }
    } else if (const pb::TournamentEntrant* entrant = draw_entrants(ui, list, tournament, own)) {
      context.screens.push(organiser && tournament.state() != "finished"
                               ? entrant_screen(tournament, entrant->name())
                               : profile_screen(entrant->name()));
    }
  }

  void open_series(Context& context, const pb::TournamentSeries& series, bool organiser) const {
    if (series.state() == "waiting" && series.match_ids().empty()) {
      return context.tell(tr("That series has not begun"));
    }
    context.screens.push(series_screen(id_, series.number(), organiser));
  }

  std::int64_t id_;
  TournamentFeed feed_;
  QrCode code_;
  int tab_ = 0;
  std::optional<std::string> new_name_;
  bool enters_once_claimed_ = false;
};

} // namespace

ScreenPointer tournament_screen(std::int64_t id) {
  return std::make_unique<TournamentScreen>(id);
}

} // namespace linefall::game
