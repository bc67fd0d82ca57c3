#include "game/screens/results_standings.hpp"

#include "game/play/round_text.hpp"
#include "game/render/wording.hpp"
#include "game/screens/results_figures.hpp"
#include "language/translate.hpp"

#include <fmt/core.h>

namespace linefall::game {
namespace {

enum class StandingRow : std::uint8_t { player, team, team_member };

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

void draw_standing_name(Ui& ui, Rect line, const pb::Standing& standing, StandingRow kind,
                        const client::Session& session) {
  const int first_to = session.room()->settings().first_to();
  const Rect place = line.cut_left(ui.px(46), ui.px(6));
  if (kind != StandingRow::team_member) {
    fitted_text(ui.canvas, ordinal(standing.place()), place,
                display_style(ui.px(20), standing.won() ? theme::gold : theme::faint));
    if (first_to > 1) {
      tag(ui, line, fmt::format("{} / {}", standing.wins(), first_to), theme::gold);
    }
  }
  if (standing.auto_mode()) {
    tag(ui, line, tr("AUTO"), theme::gold);
  }
  const bool own = standing.player_id() == to_wire(session.id());
  const Colour colour = kind == StandingRow::team ? team_colour(standing.team()) : theme::text;
  line.cut_left(
      ui.canvas.text(standing.name(), line,
                     display_style(ui.px(kind == StandingRow::team_member ? 16 : 19),
                                   own && kind == StandingRow::player ? theme::accent : colour)),
      ui.px(8));
  if (own && kind == StandingRow::team_member && line.w > ui.px(30)) {
    fitted_text(ui.canvas, tr("you"), line, small_style(ui, theme::faint));
  }
}

void draw_standing(Ui& ui, List& list, const pb::Standing& standing, StandingRow kind,
                   const client::Session& session) {
  const bool one_line = ui.canvas.clip().w > ui.px(720);
  const bool member = kind == StandingRow::team_member;
  const Rect rect = list.row((one_line ? 58 : 88) - (member ? 12 : 0));
  const Response response = ui.widget(
      fmt::format("standing {} {}", standing.team(), standing.player_id()), standing.name(), rect);
  if (!rect.overlaps(ui.canvas.clip())) {
    return;
  }
  Rect inside = card(ui, rect, response);
  if (kind != StandingRow::player) {
    const Colour colour = team_colour(standing.team());
    ui.canvas.rounded(rect, ui.px(8), faded(colour, member ? 0 : 0.14F));
    ui.canvas.rounded(rect.inset(ui.px(5), ui.px(8)).cut_left(ui.px(3)), ui.px(2), colour);
  }
  draw_standing_name(
      ui, one_line ? inside.cut_left(ui.px(290)) : inside.cut_top(ui.px(member ? 32 : 38)),
      standing, kind, session);
  const Rules& rules = session.round()->rules();
  std::vector<Figure> figures =
      (has_attacks(rules) ? figures_of : race_figures_of)(standing, rules);
  figures.resize(one_line ? figures.size() : 4);
  for (int index = 0; index < std::ssize(figures); ++index) {
    draw_figure(ui, inside.column(index, static_cast<int>(figures.size()), 0), figures[index],
                ui.px(member ? 16 : 19));
  }
}

void add_to_team(pb::Standing& team, const pb::Standing& player) {
  pb::Stats& stats = *team.mutable_stats();
  stats.set_score(stats.score() + player.stats().score());
  stats.set_lines(stats.lines() + player.stats().lines());
  stats.set_pieces(stats.pieces() + player.stats().pieces());
  stats.set_attack(stats.attack() + player.stats().attack());
  stats.set_garbage_cleared(stats.garbage_cleared() + player.stats().garbage_cleared());
  team.set_sent(team.sent() + player.sent());
  team.set_received(team.received() + player.received());
  team.set_knockouts(team.knockouts() + player.knockouts());
  team.set_time(std::max(team.time(), player.time()));
  team.set_wins(std::max(team.wins(), player.wins()));
}

} // namespace

std::vector<pb::Standing> team_standings(const pb::RoundEnded& result) {
  std::vector<pb::Standing> teams;
  for (const pb::Standing& player : result.standings()) {
    if (player.team() == 0) {
      return {};
    }
    auto team = std::ranges::find(teams, player.team(), &pb::Standing::team);
    if (team == teams.end()) {
      team = teams.emplace(teams.end());
      team->set_team(player.team());
      team->set_name(side_name(player.team(), ""));
      team->set_place(player.place());
      team->set_won(player.won());
    }
    add_to_team(*team, player);
  }
  return teams;
}

void draw_standings(Ui& ui, List& list, const client::Session& session) {
  const pb::RoundEnded& result = *session.round()->result();
  const std::vector<const pb::Standing*> players = in_listed_order(result, session.id());
  const std::vector<pb::Standing> teams = team_standings(result);
  for (const pb::Standing& team : teams) {
    draw_standing(ui, list, team, StandingRow::team, session);
    for (const pb::Standing* player : players) {
      if (player->team() == team.team()) {
        draw_standing(ui, list, *player, StandingRow::team_member, session);
      }
    }
  }
  if (teams.empty()) {
    for (const pb::Standing* player : players) {
      draw_standing(ui, list, *player, StandingRow::player, session);
    }
  }
}

} // namespace linefall::game
