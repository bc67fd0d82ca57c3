// One accepted socket: it answers an HTTP request, or becomes a WebSocket link to the lobby.
#pragma once

#include "rooms/lobby.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

namespace linefall::server {

/// What every socket of a server shares. It must outlive the event loop's last handler.
struct Site {
  Lobby& lobby;
  Limits limits;
  std::chrono::steady_clock::time_point opened = std::chrono::steady_clock::now();

  Millis now() const {
    return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now() - opened);
  }
};

using Executor = boost::asio::io_context::executor_type;

/// Takes the socket over until it closes.
void serve(boost::asio::basic_stream_socket<boost::asio::ip::tcp, Executor> socket, Site& site);

} // namespace linefall::server
