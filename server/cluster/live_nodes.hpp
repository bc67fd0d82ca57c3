// The queries on which nodes are alive. All times in them are the database's, so the nodes' clocks
// need not agree.
#pragma once

#include "interfaces/cluster.hpp"
#include "store/database.hpp"

namespace linefall::server::live_nodes {

/// False if a node with that URL is still beating.
bool enrol(Database& database, const Peer& self, int space);

/// False if the node has been taken for dead, and its rooms with it.
bool beat(Database& database, const Peer& self, int space);

/// Deletes the nodes that have not beaten for 5 s, with all that they had, and returns their URLs.
/// Only a node that has itself beaten throughout that time does so: after an outage of the
/// database, all have been silent.
std::vector<std::string> remove_dead_nodes(Database& database, const Peer& self);

std::vector<Peer> peers_of(Database& database, const Peer& self);

void leave(Database& database, const Peer& self);

} // namespace linefall::server::live_nodes
