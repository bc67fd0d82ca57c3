#include "cluster/admin_commands.hpp"

#include "wire/frames.hpp"

#include <boost/algorithm/hex.hpp>
#include <fmt/format.h>

namespace linefall::server {
namespace {

constexpr Millis reply_time = 4s;

} // namespace

void AdminCommands::send(Database& database, const pb::Order& order, std::size_t peers, Done done) {
  try {
    database.run("SELECT pg_notify($1, $2)",
                 {admin_commands_channel, boost::algorithm::hex(order.SerializeAsString())});
  } catch (const std::exception& error) {
    return done(Problem{std::string{"the database cannot pass that on: "} + error.what()});
  }
  open_.push_back(
      {order.id(), peers, std::move(done), std::chrono::steady_clock::now() + reply_time});
}

void AdminCommands::collect(Database& database) {
  open_.remove_if([&](Open& open) {
    std::string trouble;
    try {
      for (const ResultRow& row :
           database.run("DELETE FROM replies WHERE order_id = $1 RETURNING reply", {open.id})) {
        open.replies.push_back(row.text("reply"));
      }
    } catch (const std::exception& error) {
      trouble = std::string{": "} + error.what();
    }
    if (open.replies.size() >= open.peers) {
      open.done(std::move(open.replies));
    } else if (std::chrono::steady_clock::now() > open.deadline) {
      open.done(Problem{fmt::format("only {} of the {} other nodes have answered{}",
                                    open.replies.size(), open.peers, trouble)});
    } else {
      return false;
    }
    return true;
  });
}

std::optional<pb::Order> AdminCommands::parse(const std::string& payload) {
  try {
    pb::Order order;
    return parse_binary(boost::algorithm::unhex(payload), order) ? std::optional{order}
                                                                 : std::nullopt;
  } catch (const boost::algorithm::hex_decode_error&) {
    return std::nullopt;
  }
}

void AdminCommands::reply(Database& database, const std::string& self, const pb::Order& order,
                          const std::string& reply) {
  database.run("INSERT INTO replies (order_id, node, asker, reply) VALUES ($1, $2, $3, $4)",
               {order.id(), self, order.from_node(), reply});
}

} // namespace linefall::server
