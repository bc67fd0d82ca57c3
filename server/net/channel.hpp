// The bytes under one WebSocket. Writing never waits: what the socket cannot take yet is kept.
#pragma once

#include "transport/socket.hpp"

#include <memory>

namespace linefall {
class Transport;
} // namespace linefall

namespace linefall::server {

class Channel {
public:
  /// Beast's handlers cannot be copied, so a std::function cannot hold one.
  struct Reader {
    virtual ~Reader() = default;
    virtual void done(boost::system::error_code error, std::size_t bytes) = 0;
  };
  using ReadHandler = std::unique_ptr<Reader>;

  virtual ~Channel() = default;

  /// One at a time. The handler is never called from inside this.
  virtual void read(boost::asio::mutable_buffer buffer, ReadHandler handler) = 0;
  /// Sends what has been added to the outbox. A failure is left for a read to report.
  virtual void flush() = 0;
  /// Bytes that the socket has not taken yet.
  virtual std::size_t backlog() const { return outbox.size(); }
  /// It is known that the other end has reset the connection. Bytes may still be waiting to be
  /// read.
  virtual bool is_reset() const { return false; }
  /// Ends every operation.
  virtual void close() = 0;
  /// For the end of a WebSocket's closing handshake. Nothing more is read or written here.
  virtual TcpSocket& socket_for_closing() = 0;

  std::string outbox;
};

/// A channel that Asio serves. It works on any system, and with TLS.
std::shared_ptr<Channel> asio_channel(Transport transport);

} // namespace linefall::server
