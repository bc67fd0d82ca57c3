// The server's rooms, by name.
#pragma once

#include "rooms/room.hpp"

#include <map>

namespace linefall::server {

class Directory {
public:
  Directory(Services& services, Quotas& quotas) : services_{services}, quotas_{quotas} {}

  auto begin() const { return rooms_.begin(); }
  auto end() const { return rooms_.end(); }

  /// Moves the player into the room, which is created if need be. If the join is refused, the
  /// player stays where they were.
  Verdict join(Player& player, const pb::Join& request);

  /// False if the server has no space for a room.
  bool open_quick_match(const std::array<Player*, 2>& pair);

  /// Names that differ only in letter case are one room.
  const Room* find(std::string_view name) const;

  /// A page of the listed rooms, the busiest first.
  pb::RoomList list(int offset, int limit) const;

  /// Some round has a player who is connected.
  bool anyone_playing() const;
  void abort_rounds();

  /// Runs every room, and closes the deserted ones.
  void tick();

private:
  Verdict create(const std::string& name, const pb::Join& request, const Player& founder);
  Verdict open(Charter charter, const std::string& address);
  std::string unused_name() const;

  Services& services_;
  Quotas& quotas_;
  std::map<std::string, Room> rooms_; // By folded name.
  std::vector<Room*> in_order_;       // The same rooms, in a form that is quick to run through.
};

} // namespace linefall::server
