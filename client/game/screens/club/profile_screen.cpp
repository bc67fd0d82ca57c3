// A claimed name: its rating, records, tournaments and matches, and how it has done against the
// player.
#include "game/play/round_text.hpp"
#include "game/render/wording.hpp"
#include "game/screens/club/rows.hpp"
#include "game/screens/screens.hpp"

#include <fmt/format.h>

namespace linefall::game {
namespace {

TwoLines lines_for(const pb::StoredMatch& match, const std::string& subject) {
  TwoLines lines{.key = fmt::format("match {}", match.id()),
                 .title = title_of(match.mode(), false),
                 .details = dotted({day_text(Millis{match.date()}) + ", " +
                                        time_of_day_text(Millis{match.date()}),
                                    match.replay() ? "" : tr("no replay")})};
  const auto own = std::ranges::find(match.players(), subject, &pb::StoredMatch::Player::name);
  if (own != match.players().end() && match.player_count() == 1) {
    const auto mode = mode_from_name(match.mode());
    lines.figure = mode && goes_by_time(rules_for(*mode)) ? clock_text(Millis{own->time()}, 3)
                                                          : grouped(own->score());
  } else if (own != match.players().end()) {
    const bool duel = match.players_size() == 2;
    const std::string other =
        duel ? match.players(own == match.players().begin() ? 1 : 0).name() : "";
    lines.details = dotted({lines.title, lines.details});
    lines.title = !duel           ? tr_n("{} player", "{} players", match.player_count())
                  : other.empty() ? std::string{tr("Against a deleted player")}
                                  : tr("Against {}", other);
    lines.tag = own->won()                 ? tr("WON")
                : duel && own->place() > 1 ? tr("LOST")
                                           : upper_case(ordinal(own->place()));
    lines.colour = own->won() ? theme::good : theme::soft;
  }
  if (match.struck()) {
    // Translators: a moderator has taken the match off the leaderboards.
    lines.tag = tr("STRUCK");
    lines.colour = theme::danger;
  }
  return lines;
}

class ProfileScreen final : public Screen {
public:
  explicit ProfileScreen(std::string name) : Screen{Scope::server}, name_{std::move(name)} {}

  std::string_view name() const override { return translatable("Profile"); }

  void draw(Context& context, Ui& ui) override {
    const pb::Account& account = context.connection->session().account();
    const bool other = account.name() != name_;
    const std::string player = percent_encoded(name_);
    const std::string pair =
        fmt::format("player={}&opponent={}", player, percent_encoded(account.name()));
    refresh(context, profile_, "/api/players/" + player);
    refresh(context, matches_, "/api/matches?limit=30&" + (only_ours_ ? pair : "player=" + player));
    if (other && account.claimed()) {
      refresh(context, duels_, "/api/head-to-head?" + pair);
    }
    const Page page{ui, name_, "", 720};
    List list{ui, "profile", page.body};
    if (!profile_.answer.has_profile()) {
      return list.note(profile_.feed.placeholder());
    }
    draw_figures(ui, list, profile_.answer.profile());
    if (const pb::HeadToHead& duels = duels_.answer.head_to_head();
        duels.matches() > 0 && duels.wins_size() == 2) {
      // Translators: the wins of each.
      switch_row(ui, list.row(), tr("Against you: you {}, they {}", duels.wins(1), duels.wins(0)),
                 only_ours_);
      ui.hint(tr("Lists only the duels between you two."));
    }
    draw_records_and_tournaments(context, ui, list, profile_.answer.profile());
    list.heading(tr("Latest matches"));
    for (const pb::StoredMatch& match : matches_.answer.matches()) {
      match_row(context, ui, list.row(58), lines_for(match, name_), match.id(), match.struck());
    }
    if (other) {
      draw_report_button(context, ui, list.row());
    }
  }

private:
  struct Part {
    ClubFeed feed;
    pb::ClubAnswer answer;
  };

  static void refresh(Context& context, Part& part, std::string path) {
    if (auto answer = part.feed.poll(*context.connection, club_lookup(std::move(path)), context.now,
                                     slow_refresh)) {
      part.answer = std::move(*answer);
    }
  }

  static void draw_figures(Ui& ui, List& list, const pb::Profile& profile) {
    const bool rated = profile.has_rating();
    const std::array<std::pair<std::string_view, std::string>, 4> figures{
        {{tr("RATING"), rated ? figure_of(profile.rating()) : "–"},
         {tr("RANK"), rated ? ordinal(profile.rating().rank()) : "–"},
         {tr("MATCHES"), grouped(profile.matches())},
         {tr("WINS"), grouped(profile.wins())}}};
    const Rect line = list.row(72);
    for (int index = 0; const auto& [caption, value] : figures) {
      Rect box = card(ui, line.column(index++, std::ssize(figures), ui.px(6)), {})
                     .inset(-ui.px(8), ui.px(10));
      fitted_text(ui.canvas, caption, box.cut_top(ui.px(18)),
                  caption_style(ui, theme::faint, Align::centre));
      fitted_text(ui.canvas, value, box, display_style(ui.px(24), theme::text, Align::centre));
    }
  }

  static void draw_records_and_tournaments(Context& context, Ui& ui, List& list,
                                           const pb::Profile& profile) {
    if (!profile.bests().empty()) {
      list.heading(tr("Records"));
    }
    for (const pb::LeaderboardLine& best : profile.bests()) {
      match_row(context, ui, list.row(),
                {.key = "best " + best.mode(),
                 .title = title_of(best.mode(), false),
                 .figure = figure_of(best),
                 .tag = upper_case(ordinal(best.rank())),
                 .colour = theme::soft},
                best.match_id());
    }
    if (!profile.tournaments().empty()) {
      list.heading(tr("Tournaments"));
    }
    for (const pb::Profile::Placing& each : profile.tournaments()) {
      // Translators: a place and a count, such as "2nd of 16".
      if (two_line_row(ui, list.row(),
                       {.key = fmt::format("tournament {}", each.id()),
                        .title = each.name(),
                        .figure = tr_in("place", "{} of {}", ordinal(each.place()),
                                        each.entrant_count())})) {
        context.screens.push(tournament_screen(each.id()));
      }
    }
  }

  void draw_report_button(Context& context, Ui& ui, const Rect& rect) const {
    const bool moderator = context.connection->is_moderator();
    if (button(ui, rect, moderator ? tr("Moderate this name") : tr("Report this name"))) {
      pb::Report report;
      report.set_name(name_);
      context.screens.push(moderator ? sanction_screen(name_) : report_screen(report));
    }
  }

  std::string name_;
  Part profile_;
  Part matches_;
  Part duels_;
  bool only_ours_ = false;
};

} // namespace

ScreenPointer profile_screen(std::string name) {
  return std::make_unique<ProfileScreen>(std::move(name));
}

} // namespace linefall::game
