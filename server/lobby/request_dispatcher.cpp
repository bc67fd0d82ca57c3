#include "lobby/request_dispatcher.hpp"

#include "interfaces/player_names.hpp"
#include "lobby/club_service.hpp"
#include "lobby/devices.hpp"
#include "players/sanctions.hpp"
#include "wire/request_names.hpp"

namespace linefall::server {
namespace {

constexpr std::size_t max_deferred_requests = 32;
constexpr int rooms_in_a_list = 500;

} // namespace

void RequestDispatcher::take(Connection& connection, const pb::ClientMessage& message) {
  Player* player = connection.player();
  if (player == nullptr && message.has_hello()) {
    return greet(connection, message.hello());
  }
  // A client need not wait for an answer from the database: its requests keep their order. Only
  // its board cannot wait.
  std::optional<Refusal> refusal;
  if (player == nullptr || !player->awaiting || message.has_pong() || message.has_inputs()) {
    refusal = serve(connection, message);
  } else if (player->deferred.size() < max_deferred_requests) {
    player->deferred.push_back(message);
  } else {
    refusal = {pb::ERROR_CODE_TOO_FAST, sentence("requests_waiting")};
  }
  if (refusal) {
    connection.refuse(*refusal, name_of_request(message), message.club().id());
  }
}

std::optional<Refusal> RequestDispatcher::check_hello(const Connection& connection,
                                                      const pb::Hello& hello) {
  if (hello.protocol_version() != protocol_version) {
    return Refusal{pb::ERROR_CODE_PROTOCOL_MISMATCH,
                   sentence("protocol_mismatch", protocol_version, hello.protocol_version())};
  }
  if (!hello.admin_token().empty()) {
    return services_.admin_token.empty()
               ? forbidden("the operator's commands are off until the server has an admin_token")
               : quotas_.try_password(hello.admin_token(), services_.admin_token,
                                      connection.address(), services_.now,
                                      {.wrong = "that is not this server's admin_token"});
  }
  if (auto refusal = check_bans(services_, connection.address())) {
    return refusal;
  }
  if (services_.password.empty() || players_.with_token(hello.resume_token()) != nullptr) {
    return std::nullopt;
  }
  return quotas_.try_password(hello.server_password(), services_.password, connection.address(),
                              services_.now, server_password_refusals());
}

void RequestDispatcher::greet(Connection& connection, const pb::Hello& hello) {
  if (const Peer* issuer = nodes_.issuer_of(hello.resume_token())) {
    pb::Redirect redirect;
    redirect.set_url(issuer->url);
    connection.redirect(redirect);
    return connections_.close(connection, Disconnect::goodbye);
  }
  if (const auto refusal = check_hello(connection, hello)) {
    return connections_.hang_up(connection, *refusal, "hello");
  }
  Player* known = players_.with_token(hello.resume_token());
  if (Player* earlier =
          known == nullptr ? players_.with_guest_key_of(hello.resume_token()) : nullptr) {
    connections_.replace(*earlier);
    players_.dismiss(*earlier);
  }
  const Result<Player*> admitted = known != nullptr ? known : players_.admit(hello);
  if (!admitted) {
    return connections_.hang_up(connection, invalid(admitted.problem()), "hello");
  }
  Player& player = **admitted;
  connections_.replace(player);
  player.connection = &connection;
  player.is_operator = !hello.admin_token().empty();
  const std::string old_address = std::exchange(player.address, connection.address());
  player.away_since.reset();
  connection.attach(player);
  connection.active_at = services_.now;
  if (known == nullptr) {
    player.node_lost = nodes_.is_from_dead_node(hello.resume_token());
    return accounts_.check_guest_name(player);
  }
  welcome(player, Arrival::resumed);
  if (player.account) {
    Accounts::tell(player);
  }
  if (player.account && services_.club != nullptr) {
    services_.club->signed_in(player);
  }
  if (player.room != nullptr) {
    player.room->came_back(player, old_address);
  } else if (player.queued_since) {
    player.say_queued();
  } else {
    player.say_left();
  }
}

void RequestDispatcher::welcome(const Player& player, Arrival arrival) const {
  pb::ServerMessage message;
  pb::Welcome& welcome = *message.mutable_welcome();
  welcome.set_protocol_version(protocol_version);
  welcome.set_player_id(to_wire(player.id));
  welcome.set_name(player.name);
  welcome.set_resume_token(player.token);
  welcome.set_guest_token(guest_token_of(player));
  welcome.set_resumed(arrival == Arrival::resumed);
  welcome.set_server_time(services_.now.count());
  welcome.set_server_id(accounts_.server_id());
  welcome.set_node_lost(player.node_lost && arrival == Arrival::fresh);
  welcome.set_server_version(LINEFALL_VERSION);
  welcome.set_public_url(services_.public_url_for(player.address));
  for (const std::string_view name :
       {feature::rules, feature::races, feature::ranked_sets, feature::queue_status,
        feature::reserved_seats, feature::bot_styles, feature::room_changes, feature::handling}) {
    welcome.add_features(std::string{name});
  }
  if (services_.club != nullptr) {
    welcome.add_features(std::string{feature::club});
  }
  welcome.set_server_name(services_.club_settings.name);
  welcome.set_description(services_.club_settings.description);
  welcome.set_message_of_the_day(services_.club_settings.message_of_the_day);
  welcome.mutable_ranked_set()->set_first_to(services_.ranked_set.first_to);
  *welcome.mutable_ranked_set()->mutable_rules() = to_wire(services_.ranked_set.rules);
  for (const std::string_view name : ai::player_names) {
    welcome.add_auto_players(std::string{name});
  }
  player.send(message);
  if (arrival == Arrival::fresh && is_forbidden(player.asked_name, services_.forbidden_names)) {
    player.send(server_announcement(sentence("name_replaced", player.name)));
  }
  if (services_.draining && nodes_.successor() == nullptr) {
    player.send(server_announcement(sentence("no_new_rounds")));
  }
  services_.log(Severity::debug, arrival == Arrival::fresh ? "player arrived" : "player resumed",
                {{"name", player.name}, {"address", player.address}});
}

void RequestDispatcher::answered(Player& player, std::string_view request,
                                 const std::optional<Refusal>& refusal) {
  if (request == "hello") {
    welcome(player, Arrival::fresh);
  } else if (refusal && player.connection != nullptr) {
    player.connection->refuse(*refusal, request);
  }
  for (const pb::ClientMessage& message : std::exchange(player.deferred, {})) {
    if (player.connection != nullptr && !player.redirected) {
      take(*player.connection, message);
    }
  }
}

std::optional<Refusal> RequestDispatcher::check_player(Player& player,
                                                       const pb::ClientMessage& message) {
  // A guest whose address is banned but for claimed names has been let in only to sign in.
  if (message.has_join() || message.has_quick_match() || message.has_claim() ||
      message.has_club()) {
    if (auto refusal = check_bans(services_, player)) {
      return refusal;
    }
  }
  return move_play_here(players_, player, message, services_.now);
}

std::optional<Refusal> RequestDispatcher::serve(Connection& connection,
                                                const pb::ClientMessage& message) {
  Player* player = connection.player();
  if (message.request_case() == pb::ClientMessage::REQUEST_NOT_SET) {
    return unknown_request();
  }
  if (player == nullptr) {
    return wrong_state("the first message must be hello");
  }
  if (message.has_pong()) {
    connection.ponged(Millis{message.pong().server_time()}, services_.now);
    return std::nullopt;
  }
  connection.active_at = services_.now;
  if (auto refusal = check_player(*player, message)) {
    return refusal;
  }
  switch (message.request_case()) {
  case pb::ClientMessage::kHello:
    return wrong_state("this connection has already said hello");
  case pb::ClientMessage::kListRooms:
    return list_rooms(*player);
  case pb::ClientMessage::kJoin:
    return router_.join(*player, message.join());
  case pb::ClientMessage::kQuickMatch:
    return queue_.request(*player, message.quick_match());
  case pb::ClientMessage::kClub:
    return services_.club != nullptr ? services_.club->serve(*player, message.club())
                                     : forbidden(sentence("no_records_here"));
  case pb::ClientMessage::kClaim:
  case pb::ClientMessage::kSignIn:
  case pb::ClientMessage::kRecover:
  case pb::ClientMessage::kRename:
  case pb::ClientMessage::kDeleteAccount:
    return accounts_.receive(*player, message);
  default:
    break;
  }
  if (message.has_leave() && (player->room != nullptr || player->queued_since)) {
    player->queued_since.reset();
    if (player->room != nullptr) {
      player->room->leave(*player);
    }
    player->say_left();
    return std::nullopt;
  }
  if (player->room != nullptr) {
    return player->room->receive(*player, message);
  }
  // Inputs may have crossed a Left on the way.
  return message.has_inputs() && message.inputs().round() != 0
             ? std::optional<Refusal>{}
             : wrong_state(sentence("not_in_a_room"));
}

std::optional<Refusal> RequestDispatcher::list_rooms(const Player& player) {
  if (auto refusal = quotas_.spend(LimitedAction::request, player.address, services_.now)) {
    return refusal;
  }
  room_lists_.ask({0, rooms_in_a_list}, [this, token = player.token](const RoomPage* page) {
    const Player* asker = players_.with_token(token);
    if (asker != nullptr && page != nullptr) {
      asker->send(page->packet());
    } else if (asker != nullptr && asker->connection != nullptr) {
      asker->connection->refuse(database_down(), "list_rooms");
    }
  });
  return std::nullopt;
}

} // namespace linefall::server
