// What differs between kinds of room. The base class is the open room that anyone makes by joining
// it. A quick match has its policy here; a standing room and a tournament's series have theirs in
// club/.
#pragma once

#include "linefall/v1/node.pb.h"
#include "room/roster.hpp"

namespace linefall::server {

/// How long one player of a quick match waits for the other to arrive from another node.
inline constexpr Millis arrival_limit = 8s;

/// What changes the ratings of claimed names. Whoever leaves a rated series loses it.
enum class Rated : std::uint8_t { nothing, each_round, each_series };

class RoomPolicy {
public:
  virtual ~RoomPolicy() = default;

  virtual bool may_host(const Player& /*player*/) const { return true; }
  virtual Rated rated() const { return Rated::nothing; }
  /// The server has made it for two particular players.
  virtual bool is_for_one_pair() const { return false; }
  /// Whoever leaves during the countdown loses the round. Otherwise it goes on without them.
  virtual bool fixes_entrants_at_countdown() const { return false; }
  virtual bool allows_rounds() const { return true; }
  virtual bool unseats_idlers() const { return true; }
  /// The room stays although nobody is in it.
  virtual bool keeps_room_open() const { return false; }

  /// Why the player may not take a seat, if there is a reason.
  virtual std::optional<Refusal> check_seat(const Player& /*player*/) const { return std::nullopt; }
  /// The player has entered with one of the room's tickets.
  virtual void ticket_redeemed(const Player& /*player*/) {}
  virtual void identity_changed(const Identity& /*from*/, const Identity& /*to*/) {}
  /// Those who enter with a ticket have not met before, so their arrival is announced.
  virtual bool announces_ticket_holders() const { return false; }
  /// The room has waited in vain for its first round, and its players should queue again.
  virtual bool gave_up_waiting(const Roster& /*roster*/, Millis /*waited*/) const { return false; }

  virtual void host_changed_settings(const Settings& /*settings*/) {}
  /// Adds to the record of a round, just before it is saved.
  virtual void complete(MatchRecord& /*record*/) {}

  // These say which kind of room it is: to its members, in lists, and to the node that takes it
  // over.
  virtual void describe(pb::RoomState& /*state*/) const {}
  virtual void describe_in_list(pb::RoomSummary& /*summary*/) const {}
  virtual void describe_in_booking(pb::Booking& /*booking*/) const {}
};

std::unique_ptr<RoomPolicy> policy_for(const pb::Booking& booking);

} // namespace linefall::server
