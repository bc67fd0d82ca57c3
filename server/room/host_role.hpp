// Which member is a room's host. The person who made the room is its *owner*. While the owner is
// gone or idle another member stands in, and the owner gets the role back on return.
#pragma once

#include "room/announcer.hpp"

namespace linefall::server {

class HostRole {
public:
  using MayHost = std::function<bool(const Player&)>;

  HostRole(const Roster& roster, Announcer& announcer, MayHost may_host,
           const pb::Booking& booking);

  PlayerId id() const { return id_; }
  bool is(const Member& member) const { return member.player->id == id_; }

  /// Empty while there is no host.
  std::string_view address() const;

  const std::optional<Identity>& owner() const { return owner_; }

  /// The first member who is not a viewer becomes the host, with no announcement.
  void entered(const Member& member);
  void left(const Member& member);

  /// The next person to enter owns the room, as if they had made it.
  void forget_owner() {
    owner_.reset();
    owner_decided_ = false;
  }

  /// The member is here and active. If they are the owner, they get the role back, and this is
  /// true.
  bool returned(const Member& member);

  /// For whoever was the host when the room left its last node.
  void restore(const Member& member);

  void identity_changed(const Identity& from, const Identity& to);

  /// The same person has a new connection.
  void player_replaced(PlayerId old_id, PlayerId id) { id_ = id_ == old_id ? id : id_; }

  /// Takes the role from someone who may no longer have it, fills it if it is empty, and moves it
  /// from a bot to a person who plays.
  void reconsider();

  /// The host's own choice. An owner gives the room away with the role.
  void pass_to(const Member& member);

  /// Moves the role to another person, if there is one.
  void take_from_idle_host();

private:
  const Member* best_candidate() const;
  void appoint(const Member& member);

  const Roster& roster_;
  Announcer& announcer_;
  MayHost may_host_;
  bool owner_decided_;
  std::optional<Identity> owner_;
  PlayerId id_{};
};

} // namespace linefall::server
