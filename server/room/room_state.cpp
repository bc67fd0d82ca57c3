#include "room/room_state.hpp"

#include "room/room.hpp"
#include "wire/fields.hpp"

#include <cmath>

namespace linefall::server {
namespace {

/// Of those who wait, and of all without a seat.
constexpr int most_listed_unseated = 100;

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
bool hides_end_of_round(const Room& room, View view) {
  return view == View::delayed && room.scoreboard().result_hidden();
}

const Series& series_in(const Room& room, View view) {
  return view == View::live ? room.scoreboard().current() : room.scoreboard().seen_by_spectators();
}

void describe_room(const Room& room, View view, pb::RoomState& state) {
  state.set_name(room.name());
  state.set_phase(hides_end_of_round(room, view) ? pb::ROOM_PHASE_PLAYING : room.cycle().phase());
  *state.mutable_settings() = public_part(room.settings());
  state.set_has_password(!room.settings().password.empty());
  state.set_host_id(to_wire(room.host().id()));
  state.set_on_hold(room.cycle().on_hold());
  state.set_series(series_in(room, view).number());
  room.policy().describe(state);
  describe_departures(room, state);
  if (const auto at = room.cycle().auto_start_at(); at && !hides_end_of_round(room, view)) {
    state.set_auto_start_at(at->count());
  }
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

View view_for(const Room& room, const Player& player) {
  return room.scoreboard().spectators_behind() && !room.cycle().feeds().players.has(player)
             ? View::delayed
             : View::live;
}

SharedState::SharedState(const Room& room, View view) : view_{view} {
  for (const Member& member : room.roster()) {
    if (member.role == Role::waiting) {
      turns_.push_back(member.turn);
    }
  }
  std::ranges::sort(turns_);
  pb::RoomState& state = *message_.mutable_room_state();
  describe_room(room, view, state);
  int unseated = 0;
  for (const Member& member : room.roster()) {
    unseated += member.role == Role::seated ? 0 : 1;
    const bool among_the_first = member.role == Role::waiting
                                     ? std::ssize(turns_) <= most_listed_unseated ||
                                           member.turn < turns_[most_listed_unseated]
                                     : unseated <= most_listed_unseated;
    if (member.role == Role::seated || among_the_first || room.host().is(member)) {
      *state.add_members() = entry_of(room, member);
      listed_.push_back(member.player->id);
    }
  }
  state.set_spectators(unseated);
  std::ranges::sort(listed_);
  packet_.emplace(message_);
}

pb::Member SharedState::entry_of(const Room& room, const Member& member) const {
  pb::Member entry;
  describe_member(member, series_in(room, view_).wins_of(member.player->identity(), member.team),
                  entry);
  if (member.role == Role::waiting) {
    entry.set_queue_place(
        static_cast<int>(std::ranges::lower_bound(turns_, member.turn) - turns_.begin()) + 1);
  }
  if (hides_end_of_round(room, view_)) {
    entry.set_ready(entry.ready() && entry.bot());
  }
  return entry;
}

std::optional<pb::Member> SharedState::unlisted_entry(const Room& room,
                                                      const Member& member) const {
  return std::ranges::binary_search(listed_, member.player->id)
             ? std::nullopt
             : std::optional{entry_of(room, member)};
}

std::size_t SharedState::send(const Player& player,
                              const std::optional<pb::Member>& own_entry) const {
  Connection& connection = *player.connection;
  const std::string own = own_entry ? encoded_with(*own_entry, connection.encoding()) : "";
  const std::string& bytes = own_entry ? own : packet_.value().bytes(connection.encoding());
  connection.send_encoded(bytes);
  return bytes.size();
}

/// It adds the entry to bytes that are already encoded. Some other member is always listed.
std::string SharedState::encoded_with(const pb::Member& own_entry, Encoding encoding) const {
  if (encoding == Encoding::json) {
    std::string json = packet_.value().bytes(encoding);
    if (json_members_end_ == 0) {
      const std::string last = encode(*state().members().rbegin(), encoding);
      json_members_end_ = json.find(last) + last.size();
    }
    return json.insert(json_members_end_, ',' + encode(own_entry, encoding));
  }
  if (state_bytes_.empty()) {
    state_bytes_ = state().SerializeAsString();
  }
  std::string state = state_bytes_;
  append_field(state, pb::RoomState::kMembersFieldNumber, own_entry.SerializeAsString());
  std::string message;
  append_field(message, pb::ServerMessage::kRoomStateFieldNumber, state);
  return message;
}

} // namespace linefall::server
