// The work of addresses that have just had much of the thread. It is done a little at a time, and
// the other sockets and the timers are served in between. So a rush from one address delays only
// that address, even while it is within its share.
#pragma once

#include "transport/socket.hpp"

#include <deque>
#include <functional>

namespace linefall::server {

/// Each connection has at most one piece of work here, since it reads nothing more meanwhile.
class TurnQueue {
public:
  explicit TurnQueue(Executor executor) : executor_{std::move(executor)} {}

  void add(std::function<void()> work);

private:
  void run_soon();

  Executor executor_;
  std::deque<std::function<void()>> waiting_;
};

} // namespace linefall::server
