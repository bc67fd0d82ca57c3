// The web page, the game for browsers, and what they ask the server about itself.
#pragma once

#include "net/http.hpp"

namespace linefall::server {
class Lobby;
}

namespace linefall::web {

/// A server inside the game has no matches, leaderboards or profiles to show.
enum class History : std::uint8_t { none, kept };

/// It answers an unknown address with a page that says so, so add it last.
server::Route page_routes(const server::Lobby& lobby, History history);

} // namespace linefall::web
