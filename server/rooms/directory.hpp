// The server's rooms, by name.
#pragma once

#include "rooms/room.hpp"

#include <map>

namespace linefall::server {

class Directory {
public:
  explicit Directory(Services& services) : services_{services} {}

  /// Moves the player into the room, which is created if need be. If the join is refused, the
  /// player stays where they were.
  Verdict join(Player& player, const pb::Join& request);

  /// Names that differ only in letter case are one room.
  const Room* find(std::string_view name) const;

  pb::RoomList list() const;

  /// Runs every room, and closes the deserted ones.
  void tick();

private:
  Verdict create(const std::string& name, const pb::Join& request);
  std::string unused_name() const;

  Services& services_;
  std::map<std::string, Room> rooms_; // By folded name.
};

} // namespace linefall::server
