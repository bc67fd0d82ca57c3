// A TCP proxy on loopback that delays all that passes through it, and can cut its connections.
#pragma once

#include <chrono>
#include <memory>
#include <string>

namespace linefall::test {

class DelayingProxy {
public:
  /// Each chunk takes `delay`, give or take `jitter`, in each direction. Order is kept.
  DelayingProxy(std::uint16_t to_port, std::chrono::milliseconds delay,
                std::chrono::milliseconds jitter);
  ~DelayingProxy();

  /// "127.0.0.1:PORT"
  std::string address() const;

  /// Closes both ends of every connection, and loses what is in flight.
  void cut();

  int connections_accepted() const;

private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
};

} // namespace linefall::test
