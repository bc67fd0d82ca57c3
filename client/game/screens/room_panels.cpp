#include "game/screens/room_panels.hpp"

#include "game/render/wording.hpp"
#include "wire/text.hpp"
#include <fmt/core.h>

#include <set>

namespace linefall::game {
namespace {

Colour colour_for_player(std::uint32_t id) {
  return mixed(colour_of(all_pieces[id % all_pieces.size()]), theme::white, 0.25F);
}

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
  add(member.away(), "AWAY", theme::warning);
  add(seated && waiting && member.ready(), "READY", theme::good);
  add(member.role() == pb::ROLE_WAITING,
      is_full(room) ? upper_case(ordinal(std::max(member.queue_place(), 1))) + " IN LINE"
                    : "NEXT ROUND",
      theme::soft);
  add(member.team() > 0, fmt::format("TEAM {}", member.team()), team_colour(member.team()));
  add(member.wins() > 0, fmt::format("{} {}", member.wins(), member.wins() == 1 ? "WIN" : "WINS"),
      theme::gold);
  add(member.has_rating(), rating_of(member), theme::text);
  add(member.player_id() == room.host_id(), "HOST", theme::accent);
  add(member.bot(), "BOT", theme::violet);
  add(member.auto_mode(), "AUTO", theme::gold);
  add(is_handicapped(member.handicap()), "HANDICAP", theme::warning);
  add(member.muted() || session.ignores(PlayerId{member.player_id()}), "MUTED", theme::danger);
}

bool draw_member(Ui& ui, const Rect& rect, const pb::Member& member,
                 const client::Session& session) {
  const Response response = ui.widget(fmt::format("member {}", member.player_id()), rect);
  ui.hint(member.role() == pb::ROLE_UNSPECIFIED ? "Mute or ban."
                                                : "Team, handicap, mute and more.");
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
    ui.canvas.text("you", line, small_style(ui, theme::faint));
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
      ui.canvas.text("A seat is kept for " + name, card(ui, list.row(42), {}),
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
      list.heading(fmt::format("Players  {} of {}",
                               std::ranges::count_if(room.members(), is_seated),
                               room.settings().seats()));
    } else if (room.spectators() > 0) {
      list.heading(fmt::format("Watching  {}", room.spectators()));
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
    list.heading("Just left");
    for (const pb::Member& member : room.just_left()) {
      if (draw_member(ui, list.row(42), member, session)) {
        chosen = PlayerId{member.player_id()};
      }
    }
  }
  return chosen;
}

void draw_chat(Ui& ui, const Rect& rect, const ServerConnection& connection, std::size_t skipped) {
  Rect rest = card(ui, rect, {}).inset(0, ui.px(8));
  const float pitch = ui.px(22);
  if (connection.chat.empty()) {
    ui.canvas.text("Nothing said yet", rest, small_style(ui, theme::faint, Align::centre));
  }
  // It is laid out from the latest line up, and drawn in the order of reading.
  std::vector<std::tuple<std::string_view, Rect, TextStyle>> parts;
  for (std::size_t index = connection.chat.size() - std::min(skipped, connection.chat.size());
       index-- > 0 && rest.h >= pitch;) {
    const pb::Chat& said = connection.chat[index];
    if (connection.session().ignores(PlayerId{said.player_id()})) {
      continue;
    }
    const bool spoken = said.player_id() != 0;
    const Colour unspoken = said.from_server() ? theme::gold : theme::faint;
    const TextStyle style{ui.px(spoken ? 15 : 13.5F), spoken ? theme::text : unspoken};
    const TextStyle name_style{style.size, colour_for_player(said.player_id())};
    const float indent =
        spoken ? std::min(ui.canvas.width_of(said.name(), name_style), std::round(rest.w / 2)) : 0;
    const float gap = spoken ? ui.px(8) : 0;
    const auto lines = ui.canvas.wrap(said.text(), rest.w - indent - gap, style);
    for (std::size_t line = lines.size(); line-- > 0 && rest.h >= pitch;) {
      Rect box = rest.cut_bottom(pitch);
      const Rect name_box = box.cut_left(indent, gap);
      parts.emplace_back(lines[line], box, style);
      parts.emplace_back(line == 0 ? std::string_view{said.name()} : "", name_box, name_style);
    }
  }
  for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
    const auto& [text, box, style] = *part;
    ui.canvas.text(text, box, style);
  }
}

} // namespace linefall::game
