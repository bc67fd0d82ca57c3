// The HTTP routes that linefall-server adds to those of every server. docs/http.md describes them.
#pragma once

#include "net/http.hpp"

namespace linefall::server {

class Lobby;
class Store;

/// The web page and its files.
Route page_routes();

/// Leaderboards, matches, profiles and replays.
Route history_routes(Store& store);

/// With no token it is off.
Route metrics_route(Lobby& lobby, const Store& store, std::string token);

/// The host's commands. With no secret they are off.
Route admin_routes(Lobby& lobby, Store& store, std::string secret);

} // namespace linefall::server
