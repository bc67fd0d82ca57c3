// A server's ladder and its best solo results, for the week, the season and all time.
#include "game/play/round_text.hpp"
#include "game/render/wording.hpp"
#include "game/screens/club/rows.hpp"
#include "game/screens/screens.hpp"

#include <fmt/format.h>

namespace linefall::game {
namespace {

constexpr std::array ranked_modes{Mode::versus, Mode::sprint,   Mode::sprint20, Mode::sprint100,
                                  Mode::ultra,  Mode::marathon, Mode::dig,      Mode::dig18,
                                  Mode::dig100, Mode::simple};

class LeaderboardsScreen final : public Screen {
public:
  LeaderboardsScreen() : Screen{Scope::server} {}

  std::string_view name() const override { return translatable("Leaderboards"); }

  void draw(Context& context, Ui& ui) override {
    const Page page{ui, tr(name()), context.connection->session().welcome().server_name(), 720};
    List list{ui, "leaderboard", page.body};
    if (draw_choices(ui, list)) {
      answer_.reset();
    }
    constexpr std::array periods{"week", "season", "all"};
    const std::string path =
        fmt::format("/api/leaderboard/{}?limit=100&period={}&bots={}",
                    name_of(ranked_modes.at(mode_)), periods.at(period_), bots_ ? 1 : 0);
    if (auto answer =
            feed_.poll(*context.connection, club_lookup(path), context.now, slow_refresh)) {
      answer_ = std::move(answer);
    }
    if (!answer_ || answer_->leaderboard().empty()) {
      return list.note(answer_ ? tr("Nobody is on it yet. It takes a claimed name.")
                               : feed_.placeholder());
    }
    for (const pb::LeaderboardLine& line : answer_->leaderboard()) {
      draw_line(context, ui, list.row(), line);
    }
  }

private:
  bool draw_choices(Ui& ui, List& list) {
    const std::array labels{tr("This week"), tr("This season"), tr("All time")};
    std::vector<std::string> titles;
    titles.reserve(ranked_modes.size());
    for (const Mode mode : ranked_modes) {
      // Translators: the leaderboard of ratings.
      titles.push_back(mode == Mode::versus ? std::string{tr("Ladder")} : title_of(mode));
    }
    const bool new_mode = choice_row(ui, list.row(), tr("Leaderboard"), mode_, titles);
    const bool new_period = tabs(ui, list.row(), period_, labels);
    return switch_row(ui, list.row(), tr("Bots, who are ranked apart"), bots_) || new_mode ||
           new_period;
  }

  static void draw_line(Context& context, Ui& ui, Rect rect, const pb::LeaderboardLine& line) {
    const bool has_replay = line.match_id() != 0;
    const bool own = line.name() == context.connection->session().account().name();
    const Rect side = has_replay ? rect.cut_right(ui.px(78), ui.px(6)) : Rect{};
    if (two_line_row(ui, rect,
                     {.key = "line " + line.name(),
                      .title = fmt::format("{}   {}", line.rank(), line.name()),
                      .figure = figure_of(line),
                      .tag = std::string{own ? tr("YOU") : ""},
                      .colour = theme::accent})) {
      has_replay ? watch_match(context, line.match_id())
                 : context.screens.push(profile_screen(line.name()));
    }
    ui.hint(has_replay ? tr("Plays its replay. It was set on {}.", day_text(Millis{line.date()}))
                       : tr("Their profile."));
    if (has_replay && button(ui, side, tr("Profile"), Emphasis::plain, "profile " + line.name())) {
      context.screens.push(profile_screen(line.name()));
    }
  }

  int mode_ = 0;
  int period_ = 2;
  bool bots_ = false;
  ClubFeed feed_;
  std::optional<pb::ClubAnswer> answer_;
};

} // namespace

ScreenPointer leaderboards_screen() {
  return std::make_unique<LeaderboardsScreen>();
}

} // namespace linefall::game
