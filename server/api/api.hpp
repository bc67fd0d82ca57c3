// The HTTP routes that linefall-server adds to those of every server. docs/http.md describes them.
#pragma once

#include "net/http.hpp"

namespace linefall::server {

class Lobby;
class Node;
class Store;

/// Leaderboards, matches, profiles, replays and tournaments.
Route history_routes(const Lobby& lobby, Store& store);

/// With no token it is off.
Route metrics_route(Lobby& lobby, const Store& store, std::string token);

/// The operator's commands. With no token they are off. `node` is null on a server of one machine.
Route admin_routes(Lobby& lobby, Store& store, Node* node, std::string token);

} // namespace linefall::server
