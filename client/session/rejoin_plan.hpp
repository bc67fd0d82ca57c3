// The room or the queue that a Session is heading for, and the way back if the server forgets it.
#pragma once

#include "wire/protocol.hpp"

#include <optional>

namespace linefall::client {

class RejoinPlan {
public:
  /// The Join or QuickMatch that has had no answer yet.
  const std::optional<pb::ClientMessage>& asked() const { return asked_; }

  /// It is the session's own idea, to get the player back to where they were.
  bool returning() const { return asked_ && returning_; }

  bool leaving() const { return leaving_; }

  /// Any request that the player makes. True for a Join or a QuickMatch.
  bool note(const pb::ClientMessage& request);

  void follow(const pb::Redirect& redirect);

  /// The server has forgotten the player. If that voided a quick match, they queue again.
  void plan_return(bool voided_quick_match);

  void refused() { asked_.reset(); }
  void queued();
  void left() {
    back_.reset();
    leaving_ = false;
  }

  /// `entered` is whether this is the first state of that room, and `self` the player in it, if
  /// the state lists them.
  void arrived(const pb::RoomState& room, bool entered, const pb::Member* self);

private:
  std::optional<pb::ClientMessage> asked_;
  std::optional<pb::ClientMessage> back_; // The request that leads back to this room or queue.
  std::optional<std::string> new_password_;
  bool returning_ = false;
  bool leaving_ = false;
  bool wants_set_ = false; // In the player's latest request for a quick match.
};

} // namespace linefall::client
