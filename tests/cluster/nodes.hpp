// A fixture with three real nodes on a real PostgreSQL, behind HAProxy as deploy/ configures it.
#pragma once

#include "fake/real_client.hpp"
#include "session/network.hpp"
#include "store/postgres.hpp"
#include "support/postgres_server.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace linefall::test {

/// The programs' own session, which does nothing unless it is told to.
class Guest {
public:
  Guest(client::Network& network, client::SessionOptions options)
      : connection_{network, std::move(options)} {}

  client::Session& session() { return connection_.session(); }
  const client::Session& session() const { return connection_.session(); }
  Guest& ask(const std::string& json);
  void step();

  template <typename Kind> std::vector<Kind> heard() const {
    std::vector<Kind> found;
    for (const client::Notice& notice : notices_) {
      if (const auto* kind = std::get_if<Kind>(&notice)) {
        found.push_back(*kind);
      }
    }
    return found;
  }

  bool was_told(const std::string& words) const;
  int company() const { return session().room() ? session().room()->members_size() : 0; }
  bool playing() const;

  /// The id of the node that it is on.
  std::string node() const;

  bool drops = false; ///< It drops each piece at once, and so soon loses.

private:
  client::Connection connection_;
  client::Notices notices_;
};

class Nodes : public testing::Test {
protected:
  static constexpr int front_door = 0;

  /// `space` is each node's max_connections.
  explicit Nodes(std::array<int, 3> space = {1000, 1000, 1000});

  // Nodes count from 1.
  void start_node(int number);
  ServerProcess& node(int number) { return *nodes_.at(number - 1); }
  int node_of(const Guest& guest);

  /// Through HAProxy, to that node or to any.
  std::string door(int number) const;

  /// Online, having come in by that node.
  Guest& guest(const std::string& name, int number, pb::ClientKind kind = pb::CLIENT_KIND_PERSON);
  Guest& owner(const std::string& name, int number);
  Guest& member(const std::string& name, int number, const std::string& room,
                const std::string& more = {});

  /// Runs the guests until the condition holds. Throws if patience runs out first.
  void await(const std::function<bool()>& condition);
  void await_play(std::initializer_list<Guest*> guests);

  std::string response(int number, const std::string& target) const;
  nlohmann::json get(int number, const std::string& target);
  std::int64_t count(const std::string& rows);

  /// Runs one of our programs to its end, and the guests meanwhile.
  Process& run(const std::string& name, Arguments arguments);
  Process& start(const std::string& name, Arguments arguments);

  PostgresServer postgres;

private:
  std::array<int, 3> space_;
  std::array<ReservedPort, 4> ports_; // HAProxy's, and the nodes'.
  std::array<std::optional<ServerProcess>, 3> nodes_;
  std::optional<Process> proxy_;
  server::Postgres database_{{postgres.url()}};
  client::Network network_;
  std::list<Guest> guests_;
  std::list<Process> processes_;
};

} // namespace linefall::test
