// A named place where people sit, watch and talk, and where one round follows another.
#pragma once

#include "linefall/v1/node.pb.h"
#include "room/roster.hpp"
#include "round/round.hpp"

#include <set>

namespace linefall::server {

inline constexpr Millis countdown = 3s;
inline constexpr Millis solo_countdown = 800ms;

/// The least time from a result to the next countdown.
inline constexpr Millis intermission = 2s;
inline constexpr Millis timed_start_wait = 15s;

/// How long others wait for a seated player, or for a host, who does nothing.
inline constexpr Millis idle_player_limit = 30s;
inline constexpr Millis idle_host_limit = 120s;

/// How long one of a quick match waits for the other to arrive from another node.
inline constexpr Millis arrival_limit = 8s;

/// What a room is opened with.
struct RoomSpec {
  std::string name;
  Settings settings;
  std::optional<Seed> seed; ///< Every round uses it.
  pb::Booking booking;
  Quotas::Lease lease;
};

bool is_booked(const pb::Booking& booking, const Player& player, std::string_view ticket);

class Room {
public:
  Room(Services& services, Quotas& quotas, RoomSpec spec);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  const std::string& name() const { return name_; }
  bool listed() const { return !settings_.unlisted && settings_.password.empty(); }
  std::size_t size() const { return roster_.size(); }
  pb::RoomSummary summary() const;

  /// An unlisted room's name is all that guards it, so it is a secret.
  std::string_view name_for_logs() const {
    return settings_.unlisted ? std::string_view{"(unlisted)"} : name_;
  }

  /// Nobody is left but bots that the server runs.
  bool deserted() const { return roster_.size() == server_run_bots_; }

  /// The round that is counting down or being played.
  const Round* round() const { return round_.get(); }

  /// Why the player may not come in, if there is a reason.
  std::optional<Refusal> check_entry(const Player& player, std::string_view password) const;
  void enter(Player& player, Role role, std::string_view ticket = {});
  void leave(Player& player);

  /// A member's connection has dropped, or their name or rating has changed.
  void member_changed() {
    state_stale_ = true;
    due_ = {};
  }
  void came_back(const Player& player);

  /// Answers a Join from a player who is here already.
  void restate(const Player& player) const { player.send(state()); }

  /// Any request that is made inside a room.
  std::optional<Refusal> receive(Player& player, const pb::ClientMessage& message);

  void tick();

  /// A duel between its players' messages has nothing to do, and need not be ticked before this.
  Millis due() const { return due_; }

  /// Aborts the round, if there is one.
  void abort_round_if_any();

  // room_booking.cpp: members who come from another node, and who go to one.
  bool expects(const Player& player, std::string_view ticket) const {
    return is_booked(booking_, player, ticket);
  }

  /// The player's opponent in a quick match never arrived.
  bool opponent_never_came(const Player& player) const;

  /// Another node has this room's name, so no round starts here.
  bool displaced() const { return displaced_; }
  void set_displaced(bool displaced) { displaced_ = displaced; }

  /// No round is on, and the last result has been saved, and has had time to be read.
  bool idle() const;

  /// Gives each member a ticket, and says who has which.
  pb::Booking book_members();

  /// What each member is to ask of the room's next node.
  std::vector<std::pair<Player*, pb::Redirect>> redirects() const;

private:
  struct Ban {
    PlayerId player{};
    std::string folded_name;
    std::optional<std::string> address;
  };

  // room.cpp: coming and going, and telling everyone.
  bool quick_match() const { return booking_.quick_match(); }
  bool may_sit(const Player& player) const;
  void add(Member member, Role role);
  void unseat(Member& member);
  void roster_changed();
  void choose_host();
  void make_host(const Member& member);
  pb::RoomPhase phase() const;
  pb::ServerMessage state() const;
  void update_due();
  void publish();
  void broadcast(const pb::ServerMessage& message) const;
  void announce(const std::string& text) const { broadcast(announcement(text)); }

  // room_booking.cpp
  std::optional<pb::Booking::Ticket> redeem(const Player& player, std::string_view code);
  void restore(Member& member, const pb::Booking::Ticket& ticket);

  // room_rounds.cpp: from waiting to a result, and round again.
  bool playing() const { return round_ && round_->started(); }
  bool has_enough_sides() const { return roster_.sides() >= (settings_.solo() ? 1 : 2); }
  void advance_phase();
  void wait_for_players();
  void deal_with_idlers();
  void replace_idle_host();
  void begin_countdown();
  void seat_entrants(RoundPlan plan);
  void end_round();
  void count_wins(pb::RoundEnded& result);

  // room_requests.cpp: what any member may ask.
  static Refusal auto_mode_forbidden();
  std::optional<Refusal> play(const Player& player, const pb::ClientMessage& message);
  std::optional<Refusal> obey_member(Member& member, const pb::ClientMessage& message);
  std::optional<Refusal> sit(Member& member);
  std::optional<Refusal> set_ready(Member& member, const pb::SetReady& request);
  std::optional<Refusal> restart(const Member& member);
  std::optional<Refusal> set_auto_mode(Member& member, const pb::SetAutoMode& request);
  std::optional<Refusal> set_targeting(Member& member, const pb::SetTargeting& request);
  std::optional<Refusal> say(const Member& member, const pb::Say& request);
  std::optional<Refusal> set_team(Member& member, const pb::SetTeam& request);

  // room_host.cpp: what only the host may ask.
  std::optional<Refusal> obey_host(const Member& host, const pb::ClientMessage& message);
  std::optional<Refusal> configure(const pb::RoomSettings& request);
  std::optional<Refusal> start_round();
  std::optional<Refusal> abort_round();
  std::optional<Refusal> set_handicap(Member& member, const pb::Handicap& handicap);
  std::optional<Refusal> kick(const Member& host, Member& member, const pb::Kick& request);
  std::optional<Refusal> pass_host(const Member& member);
  std::optional<Refusal> add_bot(const Member& host, const pb::AddBot& request);
  void forbid_auto_mode();

  Millis due_{};
  Services& services_;
  Quotas& quotas_;
  Quotas::Lease lease_;
  std::string name_;
  Settings settings_;
  std::optional<Seed> seed_;
  pb::Booking booking_;        // Those who are still expected.
  std::vector<PlayerId> pair_; // Of a quick match. Nobody else sits, and nobody is host.
  Millis quiet_since_;         // When it opened, or its last round ended.
  bool displaced_ = false;
  Roster roster_;
  std::size_t server_run_bots_ = 0;
  int bots_added_ = 0;
  std::vector<Ban> bans_;
  std::set<PlayerId> left_muted_; // So that leaving and joining again is no way round a mute.

  Feeds feeds_;
  std::unique_ptr<Round> round_;
  std::uint32_t rounds_ = 0;
  bool series_over_ = false;
  bool was_secret_ = false;     // When the round began.
  bool entrants_stale_ = false; // The round in its countdown no longer matches the roster.
  Millis entrants_at_{};
  Millis next_countdown_from_{};
  std::optional<Millis> auto_start_at_;
  std::optional<Millis> blocked_since_;

  bool state_stale_ = false;
  Millis published_at_{};
};

} // namespace linefall::server
