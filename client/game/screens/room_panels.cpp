#include "game/screens/room_panels.hpp"

#include "game/render/wording.hpp"
#include "game/screens/chat_panel.hpp"
#include "language/translate.hpp"
#include "wire/text.hpp"
#include <fmt/core.h>

#include <set>

namespace linefall::game {
namespace {

bool is_handicapped(const pb::Handicap& handicap) {
  return (handicap.has_attack_percent() && handicap.attack_percent() != 100) ||
         handicap.extra_garbage() > 0 || handicap.extra_levels() > 0;
}

bool is_full(const pb::RoomState& room) {
  return std::ranges::count(room.members(), pb::ROLE_SEATED, &pb::Member::role) >=
         room.settings().seats();
}

void draw_member_tags(Ui& ui, Rect& line, const pb::Member& member,
                      const client::Session& session) {
  const pb::RoomState& room = *session.room();
  const auto add = [&](bool wanted, std::string_view text, Colour colour) {
    if (wanted && line.w > ui.px(170)) {
      tag(ui, line, text, colour);
    }
  };
  const bool seated = member.role() == pb::ROLE_SEATED;
  const bool waiting = room.phase() == pb::ROOM_PHASE_WAITING;
  add(member.away(), tr("AWAY"), theme::warning);
  add(seated && waiting && member.ready(), tr("READY"), theme::good);
  add(member.role() == pb::ROLE_WAITING,
      is_full(room) ? tr("#{} IN LINE", std::max(member.queue_place(), 1))
                    : std::string{tr("NEXT ROUND")},
      theme::soft);
  add(member.team() > 0, tr("TEAM {}", member.team()), team_colour(member.team()));
  add(member.wins() > 0, tr_n("{} WIN", "{} WINS", member.wins()), theme::gold);
  add(member.has_rating(), rating_of(member), theme::text);
  add(member.player_id() == room.host_id(), tr("HOST"), theme::accent);
  add(member.bot(), tr("BOT"), theme::violet);
  add(member.auto_mode(), tr("AUTO"), theme::gold);
  add(is_handicapped(member.handicap()), tr("HANDICAP"), theme::warning);
  add(member.muted() || session.ignores(PlayerId{member.player_id()}), tr("MUTED"), theme::danger);
}

bool draw_member(Ui& ui, const Rect& rect, const pb::Member& member,
                 const client::Session& session) {
  const Response response =
      ui.widget(fmt::format("member {}", member.player_id()), member.name(), rect);
  ui.hint(member.role() == pb::ROLE_UNSPECIFIED ? tr("Mute or ban.")
                                                : tr("Team, handicap, mute and more."));
  if (!rect.overlaps(ui.canvas.clip())) {
    return response.activated;
  }
  Rect line = card(ui, rect, response);
  line.w += ui.px(4);
  ui.canvas.rounded(line.cut_left(ui.px(12), ui.px(10)).centred(ui.px(12), ui.px(12)), ui.px(3),
                    colour_for_player(member.player_id()));
  draw_member_tags(ui, line, member, session);
  line.cut_left(ui.canvas.text(member.name(), line, body_style(ui)) + ui.px(8));
  if (member.player_id() == to_wire(session.id()) && line.w > ui.px(30)) {
    fitted_text(ui.canvas, tr("you"), line, small_style(ui, theme::faint));
  }
  return response.activated;
}

void draw_kept_seats(Ui& ui, List& list, const pb::RoomState& room) {
  if (room.settings().reserved().names().empty()) {
    return;
  }
  std::set<std::string> seated;
  for (const pb::Member& member : room.members()) {
    if (member.role() == pb::ROLE_SEATED) {
      seated.insert(case_folded(member.name()));
    }
  }
  for (const std::string& name : room.settings().reserved().names()) {
    if (!seated.contains(case_folded(name))) {
      ui.canvas.text(tr("A seat is kept for {}", name), card(ui, list.row(42), {}),
                     body_style(ui, theme::faint));
    }
  }
}

} // namespace

std::optional<PlayerId> draw_members(Ui& ui, List& list, const client::Session& session) {
  const pb::RoomState& room = *session.room();
  const auto is_seated = [](const pb::Member& member) { return member.role() == pb::ROLE_SEATED; };
  std::optional<PlayerId> chosen;
  for (const bool seats : {true, false}) {
    if (seats) {
      list.heading(tr("Players  {} of {}", std::ranges::count_if(room.members(), is_seated),
                      room.settings().seats()));
    } else if (room.spectators() > 0) {
      list.heading(tr("Watching  {}", room.spectators()));
    }
    for (const pb::Member& member : room.members()) {
      if (is_seated(member) == seats && draw_member(ui, list.row(42), member, session)) {
        chosen = PlayerId{member.player_id()};
      }
    }
    if (seats) {
      draw_kept_seats(ui, list, room);
    }
  }
  if (room.host_id() == to_wire(session.id()) && !room.just_left().empty()) {
    list.heading(tr("Just left"));
    for (const pb::Member& member : room.just_left()) {
      if (draw_member(ui, list.row(42), member, session)) {
        chosen = PlayerId{member.player_id()};
      }
    }
  }
  return chosen;
}

} // namespace linefall::game
