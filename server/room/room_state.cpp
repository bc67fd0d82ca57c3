#include "room/room_state.hpp"

#include "wire/fields.hpp"

#include <cmath>

namespace linefall::server {
namespace {

constexpr int max_listed_spectators = 100;

/// The spectators of a delayed room see it as it was when their boards were played.
enum class View : std::uint8_t { live, delayed };

View view_for(const Room& room, const Player& player) {
  return room.scoreboard().spectators_behind() && !room.cycle().feeds().players.has(player)
             ? View::delayed
             : View::live;
}

void describe_departures(const Room& room, pb::RoomState& state) {
  for (const Departure* departure : room.departures().latest(room.services().now)) {
    pb::Member& out = *state.add_just_left();
    out.set_player_id(to_wire(departure->id));
    out.set_name(departure->name);
    out.set_claimed(departure->subject.account.has_value());
    out.set_muted(
        room.moderation().applies(Penalty::mute, departure->subject, room.host().address()));
  }
}

/// That the round is over, or that its players are ready for another, can tell who has won.
void hide_end_of_round(pb::RoomState& state) {
  state.set_phase(pb::ROOM_PHASE_PLAYING);
  state.clear_auto_start_at();
  for (pb::Member& member : *state.mutable_members()) {
    member.set_ready(member.ready() && member.bot());
  }
}

pb::ServerMessage state_of(const Room& room, View view) {
  const Scoreboard& scoreboard = room.scoreboard();
  const Series& series =
      view == View::live ? scoreboard.current() : scoreboard.seen_by_spectators();
  pb::ServerMessage message;
  pb::RoomState& state = *message.mutable_room_state();
  state.set_name(room.name());
  state.set_phase(room.cycle().phase());
  *state.mutable_settings() = public_part(room.settings());
  state.set_has_password(!room.settings().password.empty());
  state.set_host_id(to_wire(room.host().id()));
  state.set_on_hold(room.cycle().on_hold());
  state.set_series(series.number());
  room.policy().describe(state);
  std::vector<std::uint64_t> turns; // Of those who wait.
  for (const Member& member : room.roster()) {
    if (member.role == Role::waiting) {
      turns.push_back(member.turn);
    }
  }
  std::ranges::sort(turns);
  int spectators = 0;
  for (const Member& member : room.roster()) {
    spectators += member.role == Role::seated ? 0 : 1;
    if (member.role != Role::spectator || spectators <= max_listed_spectators ||
        room.host().is(member)) {
      describe_member(member, series.wins_of(member.player->identity(), member.team),
                      *state.add_members());
    }
    if (member.role == Role::waiting) {
      state.mutable_members()->rbegin()->set_queue_place(
          static_cast<int>(std::ranges::lower_bound(turns, member.turn) - turns.begin()) + 1);
    }
  }
  state.set_spectators(spectators);
  describe_departures(room, state);
  if (const auto start_at = room.cycle().auto_start_at()) {
    state.set_auto_start_at(start_at->count());
  }
  if (view == View::delayed && scoreboard.result_hidden()) {
    hide_end_of_round(state);
  }
  return message;
}

} // namespace

pb::RoomSummary summary_of(const Room& room) {
  pb::RoomSummary summary;
  summary.set_name(room.name());
  summary.set_mode(std::string{name_of(room.settings().rules.mode)});
  summary.set_race(room.settings().race);
  summary.set_phase(room.cycle().phase());
  summary.set_players(room.roster().count(Role::seated));
  summary.set_seats(room.settings().seats);
  summary.set_spectators(static_cast<int>(room.size()) - summary.players());
  room.policy().describe_in_list(summary);
  return summary;
}

void describe_member(const Member& member, int wins, pb::Member& out) {
  out.set_player_id(to_wire(member.player->id));
  out.set_name(member.player->name);
  out.set_role(enum_to_wire<pb::Role>(member.role));
  out.set_ready(member.role != Role::spectator && member.is_ready());
  out.set_bot(member.player->is_bot());
  out.set_away(member.player->away_since.has_value());
  out.set_auto_mode(member.auto_mode);
  out.set_muted(member.muted);
  out.set_team(member.team);
  out.set_wins(wins);
  const std::optional<Account>& account = member.player->account;
  out.set_claimed(account.has_value());
  if (account && account->rating.games > 0) {
    out.set_rating(static_cast<int>(std::lround(account->rating.value)));
    out.set_provisional(account->rating.provisional());
  }
  if (member.handicap.ByteSizeLong() > 0) {
    *out.mutable_handicap() = member.handicap;
  }
}

void send_state(const Room& room, const Player& player) {
  player.send(state_of(room, view_for(room, player)));
}

void broadcast_state(const Room& room) {
  std::array<std::optional<Packet>, 2> packets; // By view.
  for (const Member& member : room.roster()) {
    const View view = view_for(room, *member.player);
    std::optional<Packet>& packet = packets[index_of(view)];
    member.player->send(packet ? *packet : packet.emplace(state_of(room, view)));
  }
}

} // namespace linefall::server
