// Answers each client's Hello, and passes its later requests to the part of the server that handles
// them, in the order in which they came.
#pragma once

#include "lobby/accounts.hpp"
#include "lobby/connection_table.hpp"
#include "lobby/quick_match_queue.hpp"
#include "lobby/room_lists.hpp"
#include "lobby/room_router.hpp"

namespace linefall::server {

class RequestDispatcher {
public:
  RequestDispatcher(Services& services, Quotas& quotas, PlayerList& players,
                    ConnectionTable& connections, Accounts& accounts, PeerNodes& nodes,
                    RoomRouter& router, RoomLists& room_lists, QuickMatchQueue& queue)
      : services_{services}, quotas_{quotas}, players_{players}, connections_{connections},
        accounts_{accounts}, nodes_{nodes}, router_{router}, room_lists_{room_lists}, queue_{
                                                                                          queue} {}

  void take(Connection& connection, const pb::ClientMessage& message);

  /// The database has answered the player's request, so those that waited behind it can go on.
  void answered(Player& player, std::string_view request, const std::optional<Refusal>& refusal);

private:
  enum class Arrival : std::uint8_t { fresh, resumed };

  std::optional<Refusal> check_hello(const Connection& connection, const pb::Hello& hello);
  void greet(Connection& connection, const pb::Hello& hello);
  void welcome(const Player& player, Arrival arrival) const;
  std::optional<Refusal> check_player(Player& player, const pb::ClientMessage& message);
  std::optional<Refusal> serve(Connection& connection, const pb::ClientMessage& message);
  std::optional<Refusal> list_rooms(const Player& player);

  Services& services_;
  Quotas& quotas_;
  PlayerList& players_;
  ConnectionTable& connections_;
  Accounts& accounts_;
  PeerNodes& nodes_;
  RoomRouter& router_;
  RoomLists& room_lists_;
  QuickMatchQueue& queue_;
};

} // namespace linefall::server
