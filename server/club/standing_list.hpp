// The standing rooms as this node knows them, and keeping the open ones in step with the database.
#pragma once

#include "club/standing_policy.hpp"
#include "lobby/directory.hpp"
#include "store/store.hpp"

namespace linefall::server {

class StandingList {
public:
  StandingList(Directory& rooms, Store& store) : rooms_{rooms}, store_{store} {}

  void replace(const std::vector<StandingRoom>& stored);

  bool has(const std::string& folded_name) const { return entries_.contains(folded_name); }
  RoomSpec plan_of(const std::string& folded_name, const pb::Booking& booking);
  std::vector<pb::RoomSummary> summaries() const;

private:
  struct Entry {
    StandingRoom stored;
    Settings settings;
  };

  std::shared_ptr<StandingPolicy> policy_of(const StandingRoom& room);
  void update_open_room(const std::string& folded_name, const Entry& entry);

  Directory& rooms_;
  Store& store_;
  std::map<std::string, Entry> entries_; // By folded name.
};

} // namespace linefall::server
