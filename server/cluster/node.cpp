#include "cluster/node.hpp"

#include "cluster/live_nodes.hpp"
#include "cluster/queue.hpp"
#include "store/sanctions.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

/// A Heartbeat comes every 250 ms, so this writes one each second.
constexpr Millis beat_interval = 900ms;
constexpr Millis overdue_beat = 1500ms;
constexpr Millis heartbeat_timeout = 3s;

/// A node that has died at this URL is silent for long enough by then.
constexpr Millis predecessor_time = 3s;

/// All that a node writes it can write again, so none of it waits for the disk.
constexpr std::string_view node_session = R"sql(
  SET synchronous_commit = off; SET idle_in_transaction_session_timeout = '2s';
  LISTEN linefall_nodes; LISTEN linefall_bans; LISTEN linefall_orders;)sql";

std::string url_in_use(const Peer& self) {
  return fmt::format("another node is at {}. Give each its own node_url", self.url);
}

} // namespace

Result<std::unique_ptr<Node>> Node::enrol(NodeOptions options) {
  try {
    std::random_device device;
    const Peer self{fmt::format("{:08x}{:04x}", device(), device() >> 16U), options.url};
    auto database = std::make_shared<Postgres>(
        PostgresOptions{options.postgres_url, heartbeat_timeout, std::string{node_session}});
    const auto deadline = Clock::now() + predecessor_time;
    while (!live_nodes::enrol(*database, self, options.space)) {
      if (Clock::now() > deadline) {
        return Problem{url_in_use(self)};
      }
      std::this_thread::sleep_for(100ms);
    }
    return std::unique_ptr<Node>{new Node{std::move(options), std::move(database), self}};
  } catch (const std::exception& failure) {
    return Problem{
        fmt::format("cannot join the other nodes: {}. Check PostgreSQL", failure.what())};
  }
}

Node::Node(NodeOptions options, std::shared_ptr<Postgres> database, Peer self)
    : options_{std::move(options)}, first_peers_{live_nodes::peers_of(*database, self)},
      database_{std::move(database)}, self_{std::move(self)}, peers_{first_peers_},
      worker_{database_, options_.post, options_.log,
              std::bind_front(&AdminCommands::collect, &admin_commands_)} {}

Node::~Node() {
  worker_.add([this](Database& database) {
    try {
      live_nodes::leave(database, self_);
    } catch (const std::exception& error) {
      options_.log(Severity::warning, "cannot tell the other nodes of stopping",
                   {{"why", error.what()}});
    }
  });
}

void Node::report(Heartbeat heartbeat, Then<ClusterState> then) {
  worker_.ask<ClusterState>(
      [this, heartbeat = std::move(heartbeat)](Database&) {
        try {
          return exchange(heartbeat);
        } catch (const std::exception&) {
          known_connections_ = 0;
          throw;
        }
      },
      std::move(then));
}

ClusterState Node::exchange(const Heartbeat& heartbeat) {
  Database& database = *database_;
  listen();
  const bool beats = Clock::now() >= next_beat_ || heartbeat.draining != self_.draining;
  if (beats) {
    next_beat_ = Clock::now() + beat_interval;
    beat(heartbeat);
  }
  ClusterState cluster_state{.peers = peers_,
                             .displaced = publisher_.publish(database, self_.id, heartbeat)};
  if (beats) { // Only now are the rooms that opened during an outage safe from it.
    room_locations::expire(database, self_.id);
  }
  if (std::exchange(has_queue_entries_, !heartbeat.queue.empty()) || has_queue_entries_) {
    queue::publish(database, self_.id, heartbeat.queue);
  }
  if (has_queue_entries_) {
    queue::pair_off(database, self_.id, std::ref(random_));
    cluster_state.paired = queue::pairings(database, self_.id);
  }
  if (std::exchange(bans_stale_, false)) {
    cluster_state.bans = sanctions::list(database, sanctions::Kind::ban);
  }
  return cluster_state;
}

void Node::listen() {
  for (const Notification& notification : database_->link().take_notifications()) {
    if (notification.channel == "linefall_nodes") {
      next_beat_ = {};
    } else if (notification.channel == "linefall_bans") {
      bans_stale_ = true;
    } else if (const auto order = AdminCommands::parse(notification.payload)) {
      obey(*order);
    }
  }
  // After a failure or a new connection, anything may have been missed or lost.
  if (std::exchange(known_connections_, database_->connections()) != database_->connections()) {
    publisher_.forget();
    next_beat_ = {};
    bans_stale_ = has_queue_entries_ = true;
  }
}

void Node::beat(const Heartbeat& heartbeat) {
  Database& database = *database_;
  beaten_at_ = Clock::now();
  space_ = heartbeat.space;
  self_.players = heartbeat.players;
  const bool news = std::exchange(self_.draining, heartbeat.draining) != heartbeat.draining;
  if (!live_nodes::beat(database, self_, heartbeat.space)) {
    if (!live_nodes::enrol(database, self_, heartbeat.space)) {
      throw std::runtime_error{url_in_use(self_)};
    }
    options_.log(Severity::warning, "this node was taken for dead, and has joined again");
    publisher_.forget();
  }
  if (news) {
    database.run("NOTIFY linefall_nodes");
  }
  for (const std::string& url : live_nodes::remove_dead_nodes(database, self_)) {
    options_.log(Severity::warning, "a node has died", {{"url", url}});
  }
  peers_ = live_nodes::peers_of(database, self_);
}

/// A rush of joins, as after another node's death, must not be this one's death too.
void Node::beat_if_overdue() {
  if (Clock::now() - beaten_at_ > overdue_beat) {
    beaten_at_ = Clock::now();
    live_nodes::beat(*database_, self_, space_);
  }
}

void Node::locate(const std::string& folded_name, Creation creation,
                  Then<std::optional<RoomLocation>> then) {
  worker_.ask<std::optional<RoomLocation>>(
      [this, folded_name, creation](Database& database) {
        beat_if_overdue();
        return room_locations::locate(database, self_.id, folded_name, creation);
      },
      std::move(then));
}

void Node::hand_on(const std::string& folded_name, const pb::Booking& booking,
                   Then<std::optional<RoomLocation>> then) {
  worker_.ask<std::optional<RoomLocation>>(
      [this, folded_name, booking](Database& database) {
        return room_locations::hand_on(database, self_.id, folded_name, booking);
      },
      std::move(then));
}

void Node::list(std::int64_t count, Then<std::vector<pb::RoomSummary>> then) {
  worker_.ask<std::vector<pb::RoomSummary>>(
      [this, count](Database& database) {
        beat_if_overdue();
        return room_locations::list(database, self_.id, count);
      },
      std::move(then));
}

void Node::order(pb::Order order, Then<std::vector<std::string>> then) {
  // What `then` holds is the rooms' thread's, so it must not be let go of on the worker's.
  auto done = [this, then = std::move(then)](Result<std::vector<std::string>> replies) mutable {
    options_.post(
        [then = std::exchange(then, nullptr), replies = std::move(replies)] { then(replies); });
  };
  worker_.add([this, order = std::move(order), done = std::move(done)](Database& database) mutable {
    order.set_id(fmt::to_string(random_()));
    order.set_from_node(self_.id);
    admin_commands_.send(database, order, peers_.size(), std::move(done));
  });
}

void Node::obey(const pb::Order& order) {
  if (order.from_node() == self_.id) {
    return;
  }
  options_.post([this, order] {
    worker_.ask<bool>(
        [this, order, reply = options_.obey(order)](Database& database) {
          AdminCommands::reply(database, self_.id, order, reply);
          return true;
        },
        [](const Result<bool>&) {}); // The asker gives up by itself.
  });
}

} // namespace linefall::server
