// The queries on the quick-match queue that all nodes share.
#pragma once

#include "interfaces/cluster.hpp"
#include "store/database.hpp"

namespace linefall::server::queue {

/// Makes these the node's places in the queue.
void publish(Database& database, const std::string& self, const std::vector<QueueEntry>& entries);

/// Pairs the players of all nodes, unless another is at it, and holds a room for each pair. Those
/// whose node is just taking them out of the queue are skipped.
void pair_off(Database& database, const std::string& self,
              const std::function<std::uint64_t()>& random);

/// Of this node's players. A pairing whose room has been lost with its node is undone.
std::map<std::string, ClusterState::Pairing> pairings(Database& database, const std::string& self);

} // namespace linefall::server::queue
