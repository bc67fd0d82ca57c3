// TLS over a socket. Its handlers are plain functions, so OpenSSL stays behind this header and
// Beast is compiled once for both kinds of connection.
#pragma once

#include "transport/socket.hpp"
#include "wire/result.hpp"

#include <functional>
#include <optional>

namespace linefall {

/// A server's certificate and key, or the authorities that a client trusts.
struct TlsContext;

/// Both files are PEM, and the first has the whole chain.
Result<std::shared_ptr<TlsContext>> load_certificate(const std::string& chain_file,
                                                     const std::string& key_file);

class TlsLayer {
public:
  using Shaken = std::function<void(std::optional<Problem>)>;
  using Moved = std::function<void(boost::system::error_code, std::size_t bytes)>;

  /// The server's end.
  TlsLayer(TcpSocket& socket, TlsContext& context);

  /// The client's end. It trusts the system's authorities, or those in the file that SSL_CERT_FILE
  /// names, and only a certificate for `host`.
  TlsLayer(TcpSocket& socket, const std::string& host);

  ~TlsLayer();

  void handshake(Shaken shaken);
  void read_some(boost::asio::mutable_buffer buffer, Moved moved);

  /// Copies the start of the buffers, so that a frame's header and body make one record.
  template <typename Buffers> void stage(const Buffers& buffers) {
    record_.resize(std::min(boost::asio::buffer_size(buffers), record_bytes));
    boost::asio::buffer_copy(boost::asio::buffer(record_), buffers);
  }
  void write_staged(Moved moved);

private:
  static constexpr std::size_t record_bytes = 16'384;
  struct Stream;

  std::unique_ptr<Stream> stream_;
  std::string record_;
};

} // namespace linefall
