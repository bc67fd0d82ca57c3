// A socket with or without TLS, as one stream type, and the WebSocket over it. Only the files that
// do I/O include this.
#pragma once

#include "transport/tls.hpp"

#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace linefall {

class Transport {
public:
  using executor_type = Executor;

  explicit Transport(TcpSocket socket) : socket_{std::make_unique<TcpSocket>(std::move(socket))} {}

  Executor get_executor() { return socket_->get_executor(); }
  TcpSocket& next_layer() { return *socket_; }

  bool secure() const { return tls_ != nullptr; }

  /// Takes the server's TlsContext, or the host name that the client expects.
  template <typename End> void start_tls(End& end, TlsLayer::Shaken shaken) {
    tls_ = std::make_unique<TlsLayer>(*socket_, end);
    tls_->handshake(std::move(shaken));
  }

  void close() {
    boost::system::error_code ignored;
    socket_->close(ignored);
  }

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    if (tls_) {
      const auto first = boost::beast::buffers_front(buffers);
      tls_->read_some(first, shared(std::forward<Handler>(handler)));
    } else {
      socket_->async_read_some(buffers, std::forward<Handler>(handler));
    }
  }

  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    if (tls_) {
      tls_->stage(buffers);
      tls_->write_staged(shared(std::forward<Handler>(handler)));
    } else {
      socket_->async_write_some(buffers, std::forward<Handler>(handler));
    }
  }

private:
  /// Beast's handlers cannot be copied.
  template <typename Handler> static TlsLayer::Moved shared(Handler&& handler) {
    return [held = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))](
               boost::system::error_code error, std::size_t bytes) { (*held)(error, bytes); };
  }

  std::unique_ptr<TcpSocket> socket_; // The TLS layer refers to it, and a Transport may move.
  std::unique_ptr<TlsLayer> tls_;
};

/// A WebSocket's own closing frames show that nothing was cut off, so TLS's are left out.
template <typename Handler>
void async_teardown(boost::beast::role_type role, Transport& transport, Handler&& handler) {
  boost::beast::websocket::async_teardown(role, transport.next_layer(),
                                          std::forward<Handler>(handler));
}

using WebSocketStream = boost::beast::websocket::stream<Transport, /*deflateSupported=*/false>;

} // namespace linefall
