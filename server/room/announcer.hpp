// Sends messages to everyone in a room, and remembers whether they are owed a new RoomState.
#pragma once

#include "room/roster.hpp"

namespace linefall::server {

/// In a larger room the state is sent less often, and arrivals are not announced.
inline constexpr std::size_t small_room = 16;

class Announcer {
public:
  Announcer(const Services& services, const Roster& roster)
      : services_{services}, roster_{roster} {}

  void broadcast(const pb::ServerMessage& message) const;

  /// Counts a line of chat. False if the room has lately had too many for its size.
  bool has_space_for_chat();
  /// Says a line in the chat, as the room itself.
  void announce(const Sentence& text) const { broadcast(announcement(text)); }

  /// For news that members can cause again and again. It is dropped if there has been much lately.
  void announce_sparingly(const Sentence& text);

  /// For news of one member's own doing. It is dropped if they are muted, or have caused much.
  void announce_about(Member& member, const Sentence& text);

  /// Something that RoomState shows has changed.
  void state_changed();
  bool state_stale() const { return state_stale_; }

  /// The state has changed, and enough time has passed since it was last sent.
  bool state_due() const;
  /// Returns who made the last change, if anyone is to pay for it.
  std::shared_ptr<Allowance> state_sent();

private:
  const Services& services_;
  const Roster& roster_;
  TokenBucket sparing_;
  TokenBucket chat_;
  std::shared_ptr<Allowance> changed_by_;
  bool state_stale_ = false;
  Millis state_sent_at_{};
};

} // namespace linefall::server
