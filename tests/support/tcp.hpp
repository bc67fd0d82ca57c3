// A blocking connection to a port of loopback, for tests that speak bytes.
#pragma once

#include <cstdint>
#include <string>

namespace linefall::test {

class TcpStream {
public:
  explicit TcpStream(std::uint16_t port);
  ~TcpStream();
  TcpStream(const TcpStream&) = delete;
  TcpStream& operator=(const TcpStream&) = delete;

  /// Gives up quietly if the other end has closed.
  void write(std::string_view bytes) const;

  /// Fewer than `count` bytes only if the other end closes, or patience runs out.
  std::string read(std::size_t count) const;

  /// Skips all that comes. False if patience runs out first.
  bool await_close() const;

private:
  int socket_;
};

} // namespace linefall::test
