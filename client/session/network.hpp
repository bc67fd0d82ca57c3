// Sessions over real WebSockets, on the calling thread. Beast stays behind this header.
#pragma once

#include "session/session.hpp"

#include <memory>

namespace linefall::client {

/// The time that real sessions run on.
Millis steady_now();

/// The event loop for any number of connections. It must outlive them.
class Network {
public:
  Network();

  /// Waits briefly for goodbyes that are still on their way out.
  ~Network();

  /// Handles what the sockets have ready, and does not block.
  void poll();

  /// As poll(), but first waits up to `longest` for something to be ready.
  void wait(Millis longest);

private:
  friend class Connection;
  struct Loop;
  std::unique_ptr<Loop> loop_;
};

/// A Session and its WebSocket. Destroying it leaves the server.
class Connection {
public:
  Connection(Network& network, SessionOptions options);
  ~Connection();

  Session& session() { return *session_; }
  const Session& session() const { return *session_; }

private:
  class WebSocketLink;
  std::unique_ptr<WebSocketLink> link_;
  std::unique_ptr<Session> session_;
};

} // namespace linefall::client
