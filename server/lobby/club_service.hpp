// Tournaments, standing rooms and moderation, as the lobby sees them. club/ implements it for a
// server that has a database. A *planned* room is one whose settings are not its first member's to
// choose: a standing room, or that of a tournament's series.
#pragma once

#include "room/room.hpp"

namespace linefall::server {

class ClubService {
public:
  virtual ~ClubService() = default;

  /// Unless it is refused at once, the answer is sent later.
  virtual std::optional<Refusal> serve(Player& player, const pb::ClubRequest& request) = 0;
  /// The player has signed in, or has come back signed in.
  virtual void signed_in(const Player& player) = 0;
  /// A few times a second.
  virtual void tick() = 0;

  virtual bool is_planned(const std::string& folded_name) const = 0;
  /// What that planned room opens with.
  virtual RoomSpec plan_of(const std::string& folded_name, const pb::Booking& booking) = 0;
  /// The listed ones, as they are while they are empty.
  virtual std::vector<pb::RoomSummary> standing_rooms() const = 0;
};

} // namespace linefall::server
