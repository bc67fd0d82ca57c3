// Takes a player to the seat that a tournament has for them.
#pragma once

#include "session/session.hpp"

namespace linefall::client {

class SeriesFollower {
public:
  /// The series that is waiting for this player, unless they are in its room. Null if there is
  /// none.
  static const pb::TournamentStatus* waiting_series(const Session& session,
                                                    std::int64_t tournament = 0);
  /// It creates no room. One that is not there yet will be in a moment.
  static pb::Join join_for(const pb::TournamentStatus& status);

  /// With an id, it follows only that tournament.
  explicit SeriesFollower(std::int64_t tournament = 0) : tournament_{tournament} {}

  /// Call it often, while the player is free to go. Returns the Join to send now, if any.
  std::optional<pb::Join> step(const Session& session, Millis now);
  /// The player is leaving the room by choice, and is not to be brought back to the same series.
  void note_leaving(const Session& session);

private:
  std::int64_t tournament_;
  std::string left_room_;
  std::uint32_t left_attempt_ = 0;
  Millis ask_at_{};
};

} // namespace linefall::client
