// How a Session reaches a server: a WebSocket in the programs, a fake network in the tests.
#pragma once

#include "wire/address.hpp"

namespace linefall::client {

/// Reports back through Session::opened(), received() and closed(), and never from inside one of
/// these calls.
class Link {
public:
  virtual ~Link() = default;

  /// Drops any earlier connection without a goodbye, so that the server keeps the player.
  virtual void open(const Address& address) = 0;

  /// Sends one binary frame.
  virtual void send(std::string frame) = 0;

  /// Says goodbye after what is queued. Nothing is reported afterwards.
  virtual void close() = 0;
};

} // namespace linefall::client
