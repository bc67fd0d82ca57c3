// Thousands of WebSocket clients on loopback, on one thread. They speak only as much of the
// protocol as our servers need, so that the load costs less to make than to serve.
#pragma once

#include "engine/time.hpp"

#include <string>

namespace linefall::test {

class Poller {
public:
  Poller();
  ~Poller();
  Poller(const Poller&) = delete;
  Poller& operator=(const Poller&) = delete;

  /// Hands out what has arrived, after waiting up to `longest` for something to.
  void poll(Millis longest) const;

  int descriptor() const { return epoll_; }

private:
  int epoll_;
};

class LoopbackSocket {
public:
  explicit LoopbackSocket(const Poller& poller) : poller_{poller} {}
  virtual ~LoopbackSocket() { drop(); }
  LoopbackSocket(const LoopbackSocket&) = delete;
  LoopbackSocket& operator=(const LoopbackSocket&) = delete;

  /// False if nothing listens there.
  bool dial(std::uint16_t port, const std::string& path = "/");
  void send_frame(std::string_view payload);
  void say_goodbye();
  void drop();

  void read();

protected:
  virtual void socket_opened() = 0;
  virtual void frame_arrived(std::string_view payload) = 0;
  virtual void socket_closed() = 0;

private:
  void write(int opcode, std::string_view payload) const;

  const Poller& poller_;
  int socket_ = -1;
  bool upgraded_ = false;
  std::string unread_;
};

} // namespace linefall::test
