#include "rooms/lobby.hpp"

#include "rooms/lag_window.hpp"

#include <fmt/format.h>

namespace linefall::server {
namespace {

/// A gap this long between ticks is a stall of the server's.
constexpr Millis stall = 200ms;

/// Clients that ran out of pieces in a stall need a round trip more to catch up.
constexpr Millis catch_up_time = max_usual_lag + free_lag;

constexpr Millis housekeeping_interval = 250ms;

std::string name_of_request(const pb::ClientMessage& message) {
  const auto* field = pb::ClientMessage::descriptor()->FindFieldByNumber(message.request_case());
  return field != nullptr ? std::string{field->name()} : std::string{};
}

pb::ServerMessage welcome_for(const Player& player, Millis now) {
  pb::ServerMessage message;
  pb::Welcome& welcome = *message.mutable_welcome();
  welcome.set_protocol_version(protocol_version);
  welcome.set_player_id(to_wire(player.id));
  welcome.set_name(player.name);
  welcome.set_resume_token(player.token);
  welcome.set_server_time(now.count());
  for (const std::string_view name : ai::player_names) {
    welcome.add_bot_players(std::string{name});
  }
  return message;
}

} // namespace

void Lobby::connect(Link& link, std::string address, Millis now) {
  services_.now = now;
  connections_.try_emplace(&link, link, std::move(address), now, unflushed_);
}

void Lobby::disconnect(Link& link, Parting parting, Millis now) {
  services_.now = now;
  if (const auto found = connections_.find(&link); found != connections_.end()) {
    forget(found->second, parting);
    flush();
  }
}

Connection* Lobby::listen_to(Link& link, Encoding encoding, Millis now) {
  services_.now = now;
  const auto found = connections_.find(&link);
  if (found == connections_.end()) {
    return nullptr;
  }
  if (found->second.player() == nullptr) {
    found->second.set_encoding(encoding);
  }
  return &found->second;
}

void Lobby::receive(Link& link, std::string_view frame, Encoding encoding, Millis now) {
  if (frame.size() > max_client_frame_bytes) {
    return receive_oversized(link, encoding, now);
  }
  Connection* connection = listen_to(link, encoding, now);
  if (connection == nullptr) {
    return;
  }
  const auto message = decode_client_message(frame, encoding);
  if (!message) {
    connection->refuse({pb::ERROR_CODE_MALFORMED, message.why()}, {});
  } else if (message->has_hello() && connection->player() == nullptr) {
    greet(*connection, message->hello());
  } else if (const auto refusal = serve(*connection, *message)) {
    connection->refuse(*refusal, name_of_request(*message));
  }
  flush();
}

void Lobby::receive_oversized(Link& link, Encoding encoding, Millis now) {
  if (Connection* connection = listen_to(link, encoding, now)) {
    hang_up(*connection, {pb::ERROR_CODE_TOO_LARGE, fmt::format("a frame may have at most {} bytes",
                                                                max_client_frame_bytes)});
    flush();
  }
}

void Lobby::greet(Connection& connection, const pb::Hello& hello) {
  if (hello.protocol_version() != protocol_version) {
    const auto why = fmt::format("the server speaks protocol version {} and the client version "
                                 "{}; update the older of the two",
                                 protocol_version, hello.protocol_version());
    return hang_up(connection, {pb::ERROR_CODE_PROTOCOL_MISMATCH, why}, "hello");
  }
  Player* known = players_.with_token(hello.resume_token());
  const Result<Player*> admitted = known != nullptr ? known : players_.admit(hello);
  if (!admitted) {
    return hang_up(connection, invalid(admitted.problem()), "hello");
  }
  Player& player = **admitted;
  if (player.connection != nullptr) {
    hang_up(*player.connection,
            {pb::ERROR_CODE_REPLACED, "another connection has taken over this player"});
  }
  player.connection = &connection;
  player.address = connection.address();
  player.away_since.reset();
  connection.attach(player);

  pb::ServerMessage welcome = welcome_for(player, services_.now);
  welcome.mutable_welcome()->set_resumed(known != nullptr);
  player.send(std::move(welcome));
  if (player.room != nullptr) {
    player.room->came_back(player);
  } else if (known != nullptr) {
    pb::ServerMessage left;
    left.mutable_left()->set_reason(player.left_because);
    player.send(std::move(left));
  }
}

Verdict Lobby::serve(Connection& connection, const pb::ClientMessage& message) {
  Player* player = connection.player();
  if (message.request_case() == pb::ClientMessage::REQUEST_NOT_SET) {
    return Refusal{pb::ERROR_CODE_MALFORMED, "the message has no request that this server knows"};
  }
  if (player == nullptr) {
    return wrong_state("the first message must be hello");
  }
  pb::ServerMessage answer;
  switch (message.request_case()) {
  case pb::ClientMessage::kHello:
    return wrong_state("this connection has already said hello");
  case pb::ClientMessage::kPong:
    connection.ponged(Millis{message.pong().server_time()}, services_.now);
    return std::nullopt;
  case pb::ClientMessage::kListRooms:
    *answer.mutable_room_list() = rooms_.list();
    player->send(std::move(answer));
    return std::nullopt;
  case pb::ClientMessage::kJoin:
    return rooms_.join(*player, message.join());
  default:
    break;
  }
  if (player->room == nullptr) {
    // Inputs may have crossed a Left on the way.
    return message.has_inputs() && message.inputs().round() != 0
               ? Verdict{}
               : wrong_state("you are not in a room; join one first");
  }
  if (!message.has_leave()) {
    return player->room->receive(*player, message);
  }
  player->room->leave(*player);
  answer.mutable_left();
  player->send(std::move(answer));
  return std::nullopt;
}

void Lobby::hang_up(Connection& connection, const Refusal& refusal, std::string_view request) {
  Link& link = connection.link();
  connection.refuse_fatally(refusal, request);
  connection.flush(services_.now);
  forget(connection, refusal.code == pb::ERROR_CODE_REPLACED ? Parting::dropped : Parting::goodbye);
  link.close();
}

void Lobby::forget(Connection& connection, Parting parting) {
  Player* player = connection.player();
  connections_.erase(&connection.link());
  if (player == nullptr) {
    return;
  }
  if (parting == Parting::goodbye) {
    return players_.dismiss(*player);
  }
  player->connection = nullptr;
  player->away_since = services_.now;
  if (player->room != nullptr) {
    player->room->went_away();
  }
}

void Lobby::tick(Millis now) {
  services_.now = now;
  if (now - ticked_at_.value_or(now) > stall) {
    caught_up_at_ = now + catch_up_time;
  }
  ticked_at_ = now;
  services_.catching_up = now < caught_up_at_;
  rooms_.tick();
  if (now >= housekeeping_at_ && !services_.catching_up) {
    housekeeping_at_ = now + housekeeping_interval;
    keep_house();
  }
  flush();
}

void Lobby::keep_house() {
  players_.dismiss_absentees();
  std::vector<Connection*> silent;
  for (auto& entry : connections_) {
    Connection& connection = entry.second;
    connection.ping_if_due(services_.now);
    if (connection.player() == nullptr &&
        services_.now - connection.opened_at() > services_.limits.hello_time) {
      silent.push_back(&connection);
    }
  }
  for (Connection* connection : silent) {
    hang_up(*connection, {pb::ERROR_CODE_TIMED_OUT, fmt::format("no hello came within {} seconds",
                                                                services_.limits.hello_time / 1s)});
  }
}

void Lobby::flush() {
  for (Link* link : unflushed_) {
    if (const auto found = connections_.find(link); found != connections_.end()) {
      found->second.flush(services_.now);
    }
  }
  unflushed_.clear();
}

} // namespace linefall::server
