// What a Session tells its program, in the order in which it should be shown.
#pragma once

#include "engine/events.hpp"
#include "wire/protocol.hpp"

#include <vector>

namespace linefall::client {

/// The player's own events come at once and in full; other boards' come as their views change.
struct BoardEvent {
  PlayerId player{};
  Event event;
};

/// The session is in a room that it was not in before.
struct EnteredRoom {
  bool again =
      false; ///< It has taken the place of the last one, on another node or after a restart.
};

/// The player is in the queue without having asked, because their quick match fell through.
struct QueuedAgain {};

/// There is a new Round, or its entrants changed during the countdown.
struct RoundStarted {};

/// The server overruled the prediction.
struct Corrected {
  pb::SyncReason reason{};
};

using Notice = std::variant<BoardEvent, EnteredRoom, QueuedAgain, RoundStarted, Corrected,
                            pb::AttackSent, pb::KnockedOut, pb::RoundEnded, pb::Chat, pb::Left,
                            pb::RoomList, pb::Error, pb::Account, pb::Queued, pb::Saved,
                            pb::ReplayFile, pb::ClubAnswer, pb::TournamentStatus>;

using Notices = std::vector<Notice>;

} // namespace linefall::client
