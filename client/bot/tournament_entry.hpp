// A bot's part in one tournament: it enters, and goes to each of its series until it has no more.
#pragma once

#include "program/terminal.hpp"
#include "session/series_follower.hpp"

namespace linefall::bot {

class TournamentEntry {
public:
  explicit TournamentEntry(std::int64_t id) : id_{id}, follower_{id} {}

  /// Call it after each update of the session, with that update's notices.
  Outcome step(client::Session& session, const client::Notices& notices, Millis now);
  /// Nothing while it has more to play. Then its place, or 0 if that is not known yet.
  std::optional<int> result() const { return accepted_ ? result_ : std::nullopt; }

private:
  std::int64_t id_;
  client::SeriesFollower follower_;
  bool entered_ = false;  // On this connection.
  bool accepted_ = false; // The server has answered an entry with a yes.
  Millis enter_at_{};
  std::optional<int> result_;
};

} // namespace linefall::bot
