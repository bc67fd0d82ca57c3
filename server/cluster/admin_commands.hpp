// The operator's commands, passed from one node to all the others, and their replies. It belongs to
// the node's worker thread.
#pragma once

#include "interfaces/cluster.hpp"
#include "store/database.hpp"

#include <list>

namespace linefall::server {

inline constexpr std::string_view admin_commands_channel = "linefall_orders";

class AdminCommands {
public:
  using Done = std::function<void(Result<std::vector<std::string>>)>;

  /// `done` is called in a later collect(), with the reply of each peer.
  void send(Database& database, const pb::Order& order, std::size_t peers, Done done);

  /// Does not throw. An order that has waited for too long fails.
  void collect(Database& database);

  /// Nothing if the payload of a notification is not an order.
  static std::optional<pb::Order> parse(const std::string& payload);

  static void reply(Database& database, const std::string& self, const pb::Order& order,
                    const std::string& reply);

private:
  struct Open {
    std::string id;
    std::size_t peers = 0;
    Done done;
    std::chrono::steady_clock::time_point deadline;
    std::vector<std::string> replies;
  };

  std::list<Open> open_;
};

} // namespace linefall::server
