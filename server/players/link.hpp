// How the lobby reaches a client: a WebSocket in the server, a fake network in the tests.
#pragma once

#include "limits/allowance.hpp"
#include "wire/frames.hpp"

namespace linefall::server {

class Connection;

/// Never calls the lobby back from inside one of these.
class Link {
public:
  virtual ~Link() = default;

  virtual void send(std::string_view frame, Encoding encoding) = 0;

  /// Closes after what is queued. The lobby has forgotten the link by then.
  virtual void close() = 0;

  /// Bytes that have been sent and not yet written.
  virtual std::size_t backlog() const = 0;

  /// The server as the client has reached it, such as http://example.org:7420. Empty if unknown.
  std::string origin;
  /// Set by Lobby::connect(). The link reads nothing more for as long as this says to wait.
  std::shared_ptr<Allowance> allowance;

private:
  friend class ConnectionTable;
  Connection* connection_ = nullptr; // While the lobby knows the link.
};

} // namespace linefall::server
