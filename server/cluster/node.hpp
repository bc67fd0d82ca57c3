// The Cluster on PostgreSQL: this server as one node of several.
#pragma once

#include "cluster/admin_commands.hpp"
#include "cluster/room_locations.hpp"
#include "store/postgres.hpp"
#include "store/worker.hpp"

#include <random>

namespace linefall::server {

struct NodeOptions {
  std::string postgres_url;
  std::string url; ///< By which clients reach this node and no other.
  int space = 0;
  Post post;
  Log log;

  /// Carries out another node's order, on the rooms' thread, and returns the reply.
  std::function<std::string(const pb::Order&)> obey;
};

class Node final : public Cluster {
public:
  /// Joins the cluster. It waits a few seconds for a node that has died at the same URL.
  static Result<std::unique_ptr<Node>> enrol(NodeOptions options);

  /// Leaves the cluster, which frees the names of its rooms at once.
  ~Node() override;

  const std::string& node_id() const override { return self_.id; }
  std::vector<Peer> first_peers() const override { return first_peers_; }
  void report(Heartbeat heartbeat, Then<ClusterState> then) override;
  void locate(const std::string& folded_name, Creation creation,
              Then<std::optional<RoomLocation>> then) override;
  void hand_on(const std::string& folded_name, const pb::Booking& booking,
               Then<std::optional<RoomLocation>> then) override;
  void list(std::int64_t count, Then<std::vector<pb::RoomSummary>> then) override;

  /// Answers with each other node's reply.
  void order(pb::Order order, Then<std::vector<std::string>> then);

private:
  using Clock = std::chrono::steady_clock;

  Node(NodeOptions options, std::shared_ptr<Postgres> database, Peer self);

  // These and all the members below `first_peers_` are the worker's.
  ClusterState exchange(const Heartbeat& heartbeat);
  void listen();
  void beat(const Heartbeat& heartbeat);
  void beat_if_overdue();
  void obey(const pb::Order& order);

  NodeOptions options_;
  std::vector<Peer> first_peers_;

  std::shared_ptr<Postgres> database_;
  Peer self_;
  std::vector<Peer> peers_;
  room_locations::Publisher publisher_;
  AdminCommands admin_commands_;
  std::mt19937_64 random_{std::random_device{}()};
  Clock::time_point next_beat_;
  Clock::time_point beaten_at_ = Clock::now();
  int space_ = options_.space;
  int known_connections_ = 0;
  bool bans_stale_ = true;
  bool has_queue_entries_ = false; // The database may have some of this node's.
  Worker worker_;
};

} // namespace linefall::server
