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

/// A port of loopback that is given to nobody else, and on which a server may listen, again and
/// again.
class ReservedPort {
public:
  ReservedPort();
  ~ReservedPort();
  ReservedPort(const ReservedPort&) = delete;
  ReservedPort& operator=(const ReservedPort&) = delete;

  std::uint16_t number() const { return number_; }
  std::string address() const { return "127.0.0.1:" + std::to_string(number_); }

private:
  int socket_;
  std::uint16_t number_ = 0;
};

/// The whole response, headers and all. Each of `headers` ends in CRLF.
std::string http_get(std::uint16_t port, const std::string& target,
                     const std::string& headers = {});

} // namespace linefall::test
