#include "lobby/connection_table.hpp"

#include "room/room.hpp"

#include <fmt/format.h>

namespace linefall::server {

void ConnectionTable::add(Link& link, const std::string& address) {
  link.connection_ =
      &connections_.try_emplace(&link, link, address, services_.now, outgoing_).first->second;
}

void ConnectionTable::forget(Connection& connection, Disconnect how) {
  Player* player = connection.player();
  connection.unschedule();
  connection.link().connection_ = nullptr;
  connections_.erase(&connection.link());
  if (player == nullptr) {
    return;
  }
  if (how == Disconnect::goodbye) {
    return players_.dismiss(*player);
  }
  player->connection = nullptr;
  player->away_since = services_.now;
  if (player->room != nullptr) {
    player->room->member_changed();
  }
}

void ConnectionTable::close(Connection& connection, Disconnect how) {
  Link& link = connection.link();
  connection.flush(services_.now);
  forget(connection, how);
  link.close();
}

void ConnectionTable::hang_up(Connection& connection, const Refusal& refusal,
                              std::string_view request) {
  connection.refuse_fatally(refusal, request);
  close(connection,
        refusal.code == pb::ERROR_CODE_REPLACED ? Disconnect::dropped : Disconnect::goodbye);
}

void ConnectionTable::expel(Player& player, const Refusal& refusal) {
  player.connection != nullptr ? hang_up(*player.connection, refusal) : players_.dismiss(player);
}

void ConnectionTable::ping_and_time_out() {
  const Limits& limits = services_.limits;
  std::vector<Connection*> overdue;
  // The connections are in the order of their addresses in memory, which no seed would repeat.
  for (auto& entry : players_) {
    if (entry.second.connection != nullptr) {
      entry.second.connection->ping_if_due(services_.now);
    }
  }
  for (auto& entry : connections_) {
    Connection& connection = entry.second;
    const Player* player = connection.player();
    if (player != nullptr && (player->room != nullptr || player->queued_since)) {
      connection.active_at = services_.now;
    } else if (services_.now - connection.active_at >
               (player == nullptr ? limits.hello_time : limits.idle_time)) {
      overdue.push_back(&connection);
    }
  }
  for (Connection* connection : overdue) {
    hang_up(*connection,
            {pb::ERROR_CODE_TIMED_OUT,
             connection->player() == nullptr
                 ? fmt::format("no hello came within {} seconds", limits.hello_time / 1s)
                 : sentence("idle_too_long", limits.idle_time / 1s)});
  }
}

void ConnectionTable::replace(Player& player) {
  if (player.connection != nullptr) {
    hang_up(*player.connection, {pb::ERROR_CODE_REPLACED, sentence("connection_replaced")});
  }
}

void ConnectionTable::close_all(const Refusal& refusal) {
  while (!connections_.empty()) {
    Connection& connection = connections_.begin()->second;
    connection.refuse(refusal, {});
    close(connection, Disconnect::dropped);
  }
}

void ConnectionTable::flush() {
  if (services_.payer) {
    services_.payer->charge(cost_of_a_frame * std::ssize(outgoing_.unflushed), services_.now);
  }
  for (Connection* connection : outgoing_.unflushed) {
    connection->flush(services_.now);
  }
  outgoing_.unflushed.clear();
}

void ConnectionTable::flush_unhurried() {
  constexpr int most_in_a_tick = 200;
  for (int count = 0; count < most_in_a_tick && !outgoing_.unhurried.empty(); ++count) {
    outgoing_.unhurried.front()->flush_unhurried(services_.now);
    outgoing_.unhurried.pop_front();
  }
}

} // namespace linefall::server
