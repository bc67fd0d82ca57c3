// What differs between kinds of room. There is the open room that anyone makes by joining it, and
// the room that the server makes for a quick match, of one round or of a ranked set.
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

  virtual bool has_host() const = 0;

  virtual Rated rated() const = 0;

  /// Whoever leaves during the countdown loses the round. Otherwise it goes on without them.
  virtual bool fixes_entrants_at_countdown() const = 0;

  /// Why the player may not take a seat, if there is a reason.
  virtual std::optional<Refusal> check_seat(const Player& player) const = 0;

  /// The player has entered with one of the room's tickets.
  virtual void ticket_redeemed(const Player& player) = 0;

  virtual void identity_changed(const Identity& from, const Identity& to) = 0;

  /// Those who enter with a ticket have not met before, so their arrival is announced.
  virtual bool announces_ticket_holders() const = 0;

  /// The room has waited in vain for its first round, and its players should queue again.
  virtual bool gave_up_waiting(const Roster& roster, Millis waited) const = 0;

  // These say which kind of room it is: to clients, and to the node that takes the room over.
  virtual void describe(pb::RoomState& state) const = 0;
  virtual void describe(pb::Booking& booking) const = 0;
};

std::unique_ptr<RoomPolicy> policy_for(const pb::Booking& booking);

} // namespace linefall::server
