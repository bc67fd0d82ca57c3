// The other nodes of a server, as one node's rooms see them. No call waits: each answer comes
// later, on the rooms' thread. A server that is one machine has no cluster.
#pragma once

#include "interfaces/archive.hpp"
#include "linefall/v1/node.pb.h"
#include "matchmaking/matchmaker.hpp"

#include <map>
#include <set>

namespace linefall::server {

/// All that the others need to know of this node. Each replaces the last.
struct Heartbeat {
  int space = 0; ///< For more players.
  int players = 0;
  bool draining = false;
  std::map<std::string, std::optional<pb::RoomSummary>> rooms; ///< By folded name.
  std::vector<QueueEntry> queue;
};

/// Another node.
struct Peer {
  std::string id;
  std::string url;
  bool draining = false; ///< Or late with its heartbeat: either way it is given no players.
  int players = 0;
};

struct RoomLocation {
  std::string url;    ///< Of the room's node; empty for this one.
  bool fresh = false; ///< The name was free.
  pb::Booking booking;
};

/// What a node learns in return for its heartbeat.
struct ClusterState {
  struct Pairing {
    std::string room;
    RoomLocation location;
  };

  std::vector<Peer> peers;               ///< The one with most space first.
  std::map<std::string, Pairing> paired; ///< By ticket.

  /// Rooms whose names another node took while this one could not reach the database.
  std::set<std::string> displaced;

  std::optional<std::vector<ServerBan>> bans; ///< If they may have changed.
};

enum class Creation : std::uint8_t { allowed, forbidden };

class Cluster {
public:
  virtual ~Cluster() = default;

  virtual const std::string& node_id() const = 0;

  /// As they were when this node started.
  virtual std::vector<Peer> first_peers() const = 0;

  virtual void report(Heartbeat heartbeat, Then<ClusterState> then) = 0;

  /// A name that is free is held for the node with most space. Nothing if the name is free and
  /// creation is forbidden.
  virtual void locate(const std::string& folded_name, Creation creation,
                      Then<std::optional<RoomLocation>> then) = 0;

  /// Gives the name of one of this node's rooms to the other node with most space.
  virtual void hand_on(const std::string& folded_name, const pb::Booking& booking,
                       Then<std::optional<RoomLocation>> then) = 0;

  /// The other nodes' listed rooms, the busiest first.
  virtual void list(std::int64_t count, Then<std::vector<pb::RoomSummary>> then) = 0;
};

} // namespace linefall::server
