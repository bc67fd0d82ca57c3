// What the server answers over plain HTTP.
#pragma once

#include "rooms/lobby.hpp"

namespace linefall::server {

struct Reply {
  unsigned status = 200;
  std::string content_type = "text/plain; charset=utf-8";
  std::string body;
};

/// `target` is a request's path and query.
Reply route(const Lobby& lobby, std::string_view method, std::string_view target);

} // namespace linefall::server
