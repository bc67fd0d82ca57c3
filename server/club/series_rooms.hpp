// Keeps a room open, on some node, for each series that is being played.
#pragma once

#include "club/series_policy.hpp"
#include "lobby/lobby.hpp"
#include "store/store.hpp"

#include <set>

namespace linefall::server {

/// How long the room of a series stays after its end, for those who are reading the result.
inline constexpr Millis series_room_kept_for = 20s;

class SeriesRooms {
public:
  SeriesRooms(Lobby& lobby, Store& store) : lobby_{lobby}, store_{store} {}

  /// These are now all the series of that tournament, by the names of their rooms.
  void replace(std::int64_t tournament, const std::map<std::string, LiveSeries>& series);
  void tick();

  bool has(const std::string& folded_name) const { return wanted_.contains(folded_name); }
  RoomSpec plan_of(const std::string& folded_name, pb::Booking booking);

private:
  struct Wanted {
    LiveSeries series;
    Millis locate_at{};
    bool locating = false;
  };

  /// Null unless this node has a room of that name that is a series'.
  SeriesPolicy* policy_of(const std::string& name);
  void update_room(const std::string& name, const LiveSeries& series);
  void open_somewhere(const std::string& name, Wanted& wanted);
  void run_room(const std::string& name, SeriesPolicy& policy);

  Lobby& lobby_;
  Store& store_;
  std::map<std::string, Wanted> wanted_;
  std::set<std::string> open_; // On this node, with those whose series have just ended.
};

} // namespace linefall::server
