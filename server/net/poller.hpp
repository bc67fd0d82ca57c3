// Serves the WebSockets that have no TLS, on Linux, more cheaply than Asio does. Asio tries each
// read before it waits, which doubles the system calls. And here the work comes in batches: all
// reads, then all that they cause, then all writes, which the processor's caches favour.
#pragma once

#include "net/channel.hpp"

namespace linefall::server {

/// Its epoll set is itself one descriptor in Asio's event loop.
class Poller {
public:
  explicit Poller(const Executor& executor);
  /// It drops the handlers that wait, without calling them.
  ~Poller();
  Poller(const Poller&) = delete;
  Poller& operator=(const Poller&) = delete;

  /// For TLS, and on other systems than Linux, it returns an asio_channel().
  std::shared_ptr<Channel> channel_for(Transport transport);

private:
  class Loop;
  class Socket;

  std::shared_ptr<Loop> loop_;
};

} // namespace linefall::server
