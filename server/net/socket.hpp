// One accepted socket: it answers HTTP requests, or becomes a WebSocket link to the lobby.
#pragma once

#include "net/client_address.hpp"
#include "net/poller.hpp"
#include "net/routes.hpp"
#include "net/turn_queue.hpp"
#include "transport/tls.hpp"

namespace linefall::server {

/// What every socket of a server shares. It must outlive the event loop's last handler.
struct Site {
  Lobby& lobby;
  std::vector<Subnet> trusted_proxies;
  std::shared_ptr<TlsContext> tls; ///< Null for none.
  Poller* poller = nullptr;
  TurnQueue* turns = nullptr;
  Routes routes{lobby};
  int links = 0;
  int being_turned_away = 0;
  std::chrono::steady_clock::time_point opened = std::chrono::steady_clock::now();

  const Limits& limits() const { return lobby.services().limits; }

  Millis now() const {
    return std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now() - opened);
  }
};

/// Takes the socket over until it closes.
void serve(TcpSocket socket, Site& site);

} // namespace linefall::server
