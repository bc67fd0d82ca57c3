// A room as the messages that describe it: RoomState for its members, and RoomSummary for the list.
#pragma once

#include "room/roster.hpp"

namespace linefall::server {

class Room;

pb::RoomSummary summary_of(const Room& room);

void describe_member(const Member& member, int wins, pb::Member& out);

/// The spectators of a delayed room see it as it was when their boards were played.
enum class View : std::uint8_t { live, delayed };
View view_for(const Room& room, const Player& player);

/// A RoomState that is encoded once for all members, though it does not list them all.
class SharedState {
public:
  SharedState(const Room& room, View view);

  const pb::RoomState& state() const { return message_.room_state(); }
  /// The member's own entry, if the state does not list it.
  std::optional<pb::Member> unlisted_entry(const Room& room, const Member& member) const;
  /// Returns how many bytes it has sent. The player must be reachable.
  std::size_t send(const Player& player, const std::optional<pb::Member>& own_entry) const;

private:
  pb::Member entry_of(const Room& room, const Member& member) const;
  std::string encoded_with(const pb::Member& own_entry, Encoding encoding) const;

  View view_;
  std::vector<std::uint64_t> turns_; // Of those who wait, in order.
  std::vector<PlayerId> listed_;     // In order.
  pb::ServerMessage message_;
  std::optional<Packet> packet_;
  mutable std::string state_bytes_;
  mutable std::size_t json_members_end_ = 0;
};

} // namespace linefall::server
