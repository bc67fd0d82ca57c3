// Which member is a room's host, and who gets the role when they leave.
#pragma once

#include "room/announcer.hpp"

namespace linefall::server {

class HostRole {
public:
  /// A room that does not `exist` for hosts, such as a quick match, never gets one.
  HostRole(const Roster& roster, Announcer& announcer, bool exists)
      : roster_{roster}, announcer_{announcer}, exists_{exists} {}

  PlayerId id() const { return id_; }
  bool is(const Member& member) const { return member.player->id == id_; }

  /// The first member who is not a viewer becomes the host, with no announcement.
  void entered(const Member& member);
  void left(const Member& member);

  /// For the host of a room that has come from another node.
  void restore(const Member& member) { id_ = member.player->id; }

  /// Fills the role if it is empty, and moves it from a bot to a person who plays.
  void reconsider();

  void pass_to(const Member& member);

  /// Moves the role to another person, if there is one.
  void take_from_idle_host();

private:
  const Member* first_person_to_play() const;
  const Member* successor() const;

  const Roster& roster_;
  Announcer& announcer_;
  bool exists_;
  PlayerId id_{};
};

} // namespace linefall::server
