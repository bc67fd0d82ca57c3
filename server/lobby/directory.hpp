// The server's rooms, by name.
#pragma once

#include "room/room.hpp"

#include <map>

namespace linefall::server {

class Directory {
public:
  Directory(Services& services, Quotas& quotas) : services_{services}, quotas_{quotas} {}

  auto begin() { return rooms_.begin(); }
  auto end() { return rooms_.end(); }
  auto begin() const { return rooms_.begin(); }
  auto end() const { return rooms_.end(); }

  std::ptrdiff_t size() const { return std::ssize(rooms_); }
  /// Rises whenever a room opens or closes.
  std::uint64_t version() const { return version_; }

  /// Moves the player into the room, which is created if need be. If the join is refused, the
  /// player stays where they were.
  std::optional<Refusal> join(Player& player, const pb::Join& request,
                              const pb::Booking& booking = {});

  /// A name that no room here has.
  std::string unused_name() const;

  /// Names that differ only in letter case are one room.
  const Room* find(std::string_view name) const;
  Room* find(std::string_view name) { return const_cast<Room*>(std::as_const(*this).find(name)); }
  /// See club_service.hpp.
  bool is_planned(std::string_view name) const;
  std::optional<Refusal> open_planned(const std::string& name, const pb::Booking& booking);
  /// Ends any round with no result, and puts everyone out with that reason.
  void close(const std::string& folded_name, const Sentence& why);

  /// A page of the listed rooms, these and `others` together, the busiest first. Standing
  /// rooms are in it even while they are not open.
  pb::RoomList list(int offset, int limit, std::vector<pb::RoomSummary> others = {}) const;

  /// Some round has a player who is connected.
  bool anyone_playing() const;
  void abort_rounds();

  /// Runs every room, and closes the deserted ones.
  void tick();

private:
  /// Finds or creates a room of that name that the player may enter, or says why there is none.
  std::optional<Refusal> admit(const std::string& name, const Player& player,
                               const pb::Join& request, const pb::Booking& booking);
  std::optional<Refusal> create(const std::string& name, const pb::Join& request,
                                const pb::Booking& booking, const Player& founder);
  std::optional<Refusal> open(RoomSpec spec, const std::string& address);

  Services& services_;
  Quotas& quotas_;
  std::map<std::string, Room> rooms_; // By folded name.
  std::uint64_t version_ = 0;
  std::vector<Room*> in_order_; // The same rooms, in a form that is quick to run through.
};

} // namespace linefall::server
