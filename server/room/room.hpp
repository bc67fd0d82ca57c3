// A named place where people sit, watch and talk. A Room owns the parts that do each job, and tells
// them when members come and go and when rounds begin and end. The requests of its members are in
// member_requests.hpp and host_requests.hpp, and moving it to another node is in handover.hpp.
#pragma once

#include "room/departures.hpp"
#include "room/host_role.hpp"
#include "room/idle_watch.hpp"
#include "room/moderation.hpp"
#include "room/policy.hpp"
#include "room/recent_chat.hpp"
#include "room/reservations.hpp"
#include "room/round_cycle.hpp"
#include "room/scoreboard.hpp"
#include "room/settings_notice.hpp"
#include "room/state_sender.hpp"

namespace linefall::server {

/// How long an empty room keeps an unfinished series for a player whose connection dropped.
inline constexpr Millis series_kept_for = 10min;

/// What a room is opened with.
struct RoomSpec {
  std::string name;
  Settings settings;
  std::optional<Seed> seed; ///< Every round uses it.
  pb::Booking booking;
  Quotas::Lease lease;
  std::shared_ptr<RoomPolicy> policy; ///< By default, the one that the booking names.
};

class Room final : private RoundCycle::Listener {
public:
  Room(Services& services, Quotas& quotas, RoomSpec spec);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room() = default;

  const std::string& name() const { return name_; }
  bool listed() const { return !settings_.unlisted && settings_.password.empty(); }
  std::size_t size() const { return roster_.size(); }

  /// An unlisted room's name is all that guards it, so it is a secret.
  std::string_view name_for_logs() const {
    return settings_.unlisted ? std::string_view{"(unlisted)"} : name_;
  }

  /// Nobody is left but bots that the server runs.
  bool deserted() const { return roster_.only_server_bots(); }

  /// It is deserted, and is not being kept for anyone.
  bool closable() const {
    return deserted() && services_.now >= kept_until_ && !policy_->keeps_room_open();
  }

  /// Only viewers are here, and no player is expected, so its name may be used for a new room.
  bool abandoned() const;

  /// The round that is counting down or being played.
  const Round* round() const { return cycle_.round(); }

  /// Why the player may not come in, if there is a reason.
  std::optional<Refusal> check_entry(const Player& player, std::string_view password) const;
  /// Why the player may not take a seat, if there is a reason.
  std::optional<Refusal> check_seat(const Player& player) const;
  void enter(Player& player, Role role, std::string_view ticket = {});
  void leave(Player& player);

  /// Makes a member leave, and tells them why.
  void put_out(Player& player, Sentence why);

  /// A member has resumed, from this address or from another.
  void came_back(Player& player, std::string_view old_address);

  /// Gives a member who is away, with their seat and board, to the same person's new connection.
  void replace_player(Player& old_player, Player& player);

  /// A member has claimed a name, signed in, renamed or deleted their account.
  void identity_changed(Player& player, const Identity& before);
  /// Someone who has left has claimed a name or signed in. A mute or a ban of theirs follows.
  void leaver_signed_in(const Player& player);

  /// A member's connection has dropped, or their name or rating has changed.
  void member_changed();

  void send_state(const Player& player) { states_.send_to(*roster_.find(player.id)); }
  /// Any request that is made inside a room.
  std::optional<Refusal> receive(Player& player, const pb::ClientMessage& message);

  void tick();

  /// A duel between its players' messages has nothing to do, and need not be ticked before this.
  Millis due() const { return due_; }

  /// Another node has this room's name, so no round starts here.
  bool displaced() const { return displaced_; }
  void set_displaced(bool displaced) { displaced_ = displaced; }
  bool may_start_rounds() const { return !services_.draining && !displaced_; }

  /// Adds a member, who queues for a seat unless `role` is spectator.
  Member& add(Member member, Role role);

  /// Makes the member a spectator, and forfeits their board if they have one.
  void unseat(Member& member);

  /// Fills free seats, after any change to who wants one or how many there are.
  void seats_changed();

  /// Those who are in the round, or between rounds those who would be in the next.
  Lineup lineup() const;

  /// Everything that the room knows of `from` now belongs to the player.
  void transfer_identity(const Identity& from, const Player& player);

  Services& services() const { return services_; }
  Quotas& quotas() const { return quotas_; }
  Settings& settings() { return settings_; }
  const Settings& settings() const { return settings_; }
  Roster& roster() { return roster_; }
  const Roster& roster() const { return roster_; }
  RoundCycle& cycle() { return cycle_; }
  const RoundCycle& cycle() const { return cycle_; }
  Scoreboard& scoreboard() { return scoreboard_; }
  const Scoreboard& scoreboard() const { return scoreboard_; }
  const Departures& departures() const { return departures_; }
  const Moderation& moderation() const { return moderation_; }
  SettingsNotice& settings_notice() { return settings_notice_; }
  HostRole& host() { return host_; }
  const HostRole& host() const { return host_; }
  Moderation& moderation() { return moderation_; }
  IdleWatch& idle_watch() { return idle_; }
  Announcer& announcer() { return announcer_; }
  RecentChat& recent_chat() { return recent_chat_; }
  RoomPolicy& policy() const { return *policy_; }
  void set_policy(std::shared_ptr<RoomPolicy> policy);

  /// Those who are still expected from another node, or from the quick-match queue.
  pb::Booking& booking() { return booking_; }
  const pb::Booking& booking() const { return booking_; }

private:
  void countdown_begins() override;
  void score(const Round& round, pb::RoundEnded& result) override;
  void round_ended(const Round& round, const pb::RoundEnded& result) override;
  void phase_changed() override;

  void advance();
  bool full() const { return std::ssize(roster_) >= services_.limits.members_per_room; }
  void check_lineup();
  void forfeit(const Member& member);
  void rotate_seats();
  bool is_under(Penalty penalty, const Player& player) const;
  void restore_owner(const Member& member);
  bool enforce_sanctions(Member& member);
  void publish_state();
  void update_due();

  Millis due_{};
  Services& services_;
  Quotas& quotas_;
  Quotas::Lease lease_;
  std::string name_;
  Settings settings_;
  pb::Booking booking_;
  std::shared_ptr<RoomPolicy> policy_;
  Roster roster_;
  Announcer announcer_{services_, roster_};
  HostRole host_{roster_, announcer_,
                 [this](const Player& player) { return policy_->may_host(player); }, booking_};
  Moderation moderation_{booking_};
  Departures departures_;
  Reservations reservations_;
  RecentChat recent_chat_;
  SettingsNotice settings_notice_;
  IdleWatch idle_;
  RoundCycle cycle_;
  Scoreboard scoreboard_;
  StateSender states_{*this};
  Millis kept_until_{};
  std::optional<std::size_t> round_winner_; // The side of the series that won the last round.
  // Where the winner stays on: those whose seats go next, the best first.
  std::vector<PlayerId> losers_;
  bool lineup_stale_ = false; // The scoreboard has not seen the latest change to it.
  bool displaced_ = false;
  SeriesGoal goal_at_start_; // Of the round, which a change of the settings must not decide.
  bool listed_at_countdown_ = false;
};

} // namespace linefall::server
