// The queries on where each room is. A name is a primary key, so it has one node.
#pragma once

#include "interfaces/cluster.hpp"
#include "store/database.hpp"

namespace linefall::server::room_locations {

/// The columns `node`, `url` and `booking`, as the node `self` sees them.
RoomLocation location_in(const ResultRow& row, const std::string& self);

/// Holds a free name for the node with most space, which is `self` among equals. False if the name
/// is taken.
bool hold(Database& database, const std::string& self, const std::string& folded_name,
          const pb::Booking& booking);

std::optional<RoomLocation> locate(Database& database, const std::string& self,
                                   const std::string& folded_name, Creation creation);

std::optional<RoomLocation> hand_on(Database& database, const std::string& self,
                                    const std::string& folded_name, const pb::Booking& booking);

std::vector<pb::RoomSummary> list(Database& database, const std::string& self, std::int64_t count);

/// Frees the names that were held for rooms that never opened, or that have closed.
void expire(Database& database, const std::string& self);

/// Keeps the database's list of one node's rooms equal to its reports, by writing what has changed.
class Publisher {
public:
  /// Returns the names that other nodes have. If it throws, call forget().
  std::set<std::string> publish(Database& database, const std::string& self,
                                const Heartbeat& heartbeat);

  /// The database may no longer have what was written.
  void forget() { published_.reset(); }

private:
  std::optional<std::map<std::string, std::string>> published_; // Each summary in bytes.
};

} // namespace linefall::server::room_locations
