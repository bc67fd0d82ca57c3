// A Lobby's connections: their frames, their limits and their ends.
#include "lobby/lobby.hpp"

#include "round/lag_window.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

/// A gap this long between ticks is a stall of the server's.
constexpr Millis stall = 200ms;

/// Clients that ran out of pieces in a stall need a round trip more to catch up.
constexpr Millis catch_up_time = max_usual_lag + free_lag;

/// Some such gaps in a row are an overload, which is then taken to last a while.
constexpr Millis late_tick = 35ms;
constexpr int late_ticks_of_an_overload = 3;
constexpr Millis overload_time = 10s;

constexpr Millis housekeeping_interval = 250ms;

} // namespace

Lobby::Lobby(Services services) : services_{std::move(services)} {}

void Lobby::wake(Millis now) {
  const Millis slept = now - std::exchange(services_.now, now);
  if (ticked_at_) {
    router_.note_stall(slept);
  }
}

void Lobby::connect(Link& link, const std::string& address, Millis now) {
  wake(now);
  link.connection_ = &connections_.try_emplace(&link, link, address, now, outgoing_).first->second;
}

void Lobby::disconnect(Link& link, Disconnect how, Millis now) {
  wake(now);
  if (link.connection_ != nullptr) {
    forget(*link.connection_, how);
    flush();
  }
}

Connection* Lobby::listen_to(Link& link, Encoding encoding, Millis now) {
  wake(now);
  if (link.connection_ != nullptr && link.connection_->player() == nullptr) {
    link.connection_->set_encoding(encoding);
  }
  return link.connection_;
}

void Lobby::receive(Link& link, std::string_view frame, Encoding encoding, Millis now) {
  if (std::cmp_greater(frame.size(), services_.limits.message_bytes)) {
    return receive_oversized(link, encoding, now);
  }
  Connection* connection = listen_to(link, encoding, now);
  if (connection == nullptr) {
    return;
  }
  ++services_.counts.messages_received;
  connection->heard_at = now;
  // A batch of inputs fits on the stack, and then needs no allocations.
  alignas(std::max_align_t) std::array<char, 2048> space;
  google::protobuf::Arena arena{space.data(), space.size()};
  pb::ClientMessage& message = *pb::ClientMessage::default_instance().New(&arena);
  const auto problem = decode_into(message, frame, encoding, services_.limits.nesting);
  const int actions = message.inputs().inputs_size() + message.act().actions_size();
  if (const auto flood = connection->meter(frame.size(), actions, services_.limits, now)) {
    services_.log(Severity::warning, "flood stopped",
                  {{"address", connection->address()}, {"limit", flood->why}});
    hang_up(*connection, *flood);
  } else if (problem) {
    connection->refuse({pb::ERROR_CODE_MALFORMED, problem->why}, {});
  } else {
    take(*connection, message);
  }
  flush();
}

void Lobby::receive_oversized(Link& link, Encoding encoding, Millis now) {
  if (Connection* connection = listen_to(link, encoding, now)) {
    hang_up(*connection, {pb::ERROR_CODE_TOO_LARGE, fmt::format("a frame may have at most {} bytes",
                                                                services_.limits.message_bytes)});
    flush();
  }
}

void Lobby::perform(Millis now, const std::function<void()>& work) {
  wake(now);
  work();
  flush();
}

void Lobby::hang_up(Connection& connection, const Refusal& refusal, std::string_view request) {
  connection.refuse_fatally(refusal, request);
  close_connection(connection, refusal.code == pb::ERROR_CODE_REPLACED ? Disconnect::dropped
                                                                       : Disconnect::goodbye);
}

void Lobby::close_connection(Connection& connection, Disconnect how) {
  Link& link = connection.link();
  connection.flush(services_.now);
  forget(connection, how);
  link.close();
}

void Lobby::forget(Connection& connection, Disconnect how) {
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

void Lobby::tick(Millis now) {
  wake(now);
  if (now - ticked_at_.value_or(now) > stall) {
    caught_up_at_ = now + catch_up_time;
    ++services_.counts.stalls;
  }
  late_ticks_ = now - ticked_at_.value_or(now) > late_tick ? late_ticks_ + 1 : 0;
  if (late_ticks_ >= late_ticks_of_an_overload) {
    overloaded_until_ = now + overload_time;
  }
  services_.overloaded = now < overloaded_until_;
  ticked_at_ = now;
  services_.catching_up = now < caught_up_at_;
  rooms_.tick();
  if (now >= housekeeping_at_) {
    housekeeping_at_ = now + housekeeping_interval;
    router_.keep_house(); // A node that is busy must not be taken for dead.
    if (!services_.catching_up) {
      keep_house();
    }
  }
  if (services_.draining && !drained_) {
    finish_drain();
  }
  flush();
}

void Lobby::keep_house() {
  players_.dismiss_absentees();
  quotas_.sweep(services_.now);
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
                 : fmt::format("you were in no room for {} seconds", limits.idle_time / 1s)});
  }
}

void Lobby::flush() {
  for (const std::string& token : router_.take_sent_on()) {
    if (Player* player = players_.with_token(token)) {
      player->connection != nullptr ? close_connection(*player->connection, Disconnect::goodbye)
                                    : players_.dismiss(*player);
    }
  }
  for (Connection* connection : outgoing_.unflushed) {
    connection->flush(services_.now);
  }
  outgoing_.unflushed.clear();
}

} // namespace linefall::server
