#include "session/series_follower.hpp"

namespace linefall::client {

const pb::TournamentStatus* SeriesFollower::waiting_series(const Session& session,
                                                           std::int64_t tournament) {
  const pb::TournamentStatus* waiting = nullptr;
  for (const auto& [id, status] : session.tournaments()) {
    if (status.room().empty() || (tournament != 0 && id != tournament)) {
      continue;
    }
    if (session.room() && session.room()->name() == status.room()) {
      return nullptr; // One series at a time, if there are two tournaments.
    }
    waiting = waiting == nullptr ? &status : waiting;
  }
  return waiting;
}

pb::Join SeriesFollower::join_for(const pb::TournamentStatus& status) {
  pb::Join join;
  join.set_room(status.room());
  join.set_existing_only(true);
  return join;
}

std::optional<pb::Join> SeriesFollower::step(const Session& session, Millis now) {
  constexpr Millis asking_again_after = 2s;
  const pb::TournamentStatus* status = waiting_series(session, tournament_);
  if (status == nullptr) {
    ask_at_ = {};
  }
  if (status == nullptr || status->elsewhere() || session.status() != Status::online ||
      now < ask_at_ || (status->room() == left_room_ && status->attempt() == left_attempt_)) {
    return std::nullopt;
  }
  ask_at_ = now + asking_again_after;
  return join_for(*status);
}

void SeriesFollower::note_leaving(const Session& session) {
  for (const auto& [id, status] : session.tournaments()) {
    if (session.room() && session.room()->name() == status.room()) {
      left_room_ = status.room();
      left_attempt_ = status.attempt();
    }
  }
}

} // namespace linefall::client
