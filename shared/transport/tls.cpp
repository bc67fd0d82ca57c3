#include "transport/tls.hpp"

#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <openssl/x509v3.h>

#include <fstream>

namespace linefall {

namespace ssl = boost::asio::ssl;
using boost::system::error_code;

struct TlsContext {
  explicit TlsContext(ssl::context::method method) : context{method} {
    SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);
    SSL_CTX_set_options(context.native_handle(), SSL_OP_NO_RENEGOTIATION);
  }

  ssl::context context;
};

namespace {

TlsContext& trusted_authorities() {
  static TlsContext authorities = [] {
    TlsContext made{ssl::context::tls_client};
    error_code ignored; // With no authorities, each certificate is refused with its reason.
    made.context.set_default_verify_paths(ignored);
    made.context.set_verify_mode(ssl::verify_peer);
    return made;
  }();
  return authorities;
}

Problem unusable(std::string_view what, const std::string& file, std::string_view otherwise) {
  const bool readable = std::ifstream{file}.good();
  return {"cannot use " + file + " as the " + std::string{what} + ": " +
          (readable ? std::string{otherwise} : std::generic_category().message(errno))};
}

} // namespace

Result<std::shared_ptr<TlsContext>> load_certificate(const std::string& chain_file,
                                                     const std::string& key_file) {
  auto tls = std::make_shared<TlsContext>(ssl::context::tls_server);
  ssl::context& context = tls->context;
  // OpenSSL would ask on the terminal.
  context.set_password_callback([](std::size_t, auto) { return std::string{}; });
  error_code error;
  if (context.use_certificate_chain_file(chain_file, error)) {
    return unusable("certificate", chain_file, "it has no usable certificate in PEM form");
  }
  if (context.use_private_key_file(key_file, ssl::context::pem, error) ||
      SSL_CTX_check_private_key(context.native_handle()) != 1) {
    ERR_clear_error();
    return unusable("key", key_file,
                    "it is not this certificate's key, unencrypted and in PEM form");
  }
  return tls;
}

struct TlsLayer::Stream {
  Stream(TcpSocket& socket, TlsContext& tls, ssl::stream_base::handshake_type end)
      : stream{socket, tls.context}, end{end} {}

  ssl::stream<TcpSocket&> stream;
  ssl::stream_base::handshake_type end;
};

TlsLayer::TlsLayer(TcpSocket& socket, TlsContext& context)
    : stream_{std::make_unique<Stream>(socket, context, ssl::stream_base::server)} {}

TlsLayer::TlsLayer(TcpSocket& socket, const std::string& host)
    : stream_{std::make_unique<Stream>(socket, trusted_authorities(), ssl::stream_base::client)} {
  SSL* connection = stream_->stream.native_handle();
  X509_VERIFY_PARAM* wanted = SSL_get0_param(connection);
  if (X509_VERIFY_PARAM_set1_ip_asc(wanted, host.c_str()) != 1) {
    X509_VERIFY_PARAM_set1_host(wanted, host.data(), host.size());
    SSL_set_tlsext_host_name(connection, host.c_str());
  }
}

TlsLayer::~TlsLayer() = default;

void TlsLayer::handshake(Shaken shaken) {
  stream_->stream.async_handshake(
      stream_->end, [this, shaken = std::move(shaken)](error_code error) {
        const long verdict = SSL_get_verify_result(stream_->stream.native_handle());
        if (!error) {
          shaken(std::nullopt);
        } else if (verdict != X509_V_OK) {
          shaken(Problem{std::string{"its certificate is refused ("} +
                         X509_verify_cert_error_string(verdict) +
                         "; SSL_CERT_FILE can name one to trust)"});
        } else {
          shaken(Problem{"it does not speak TLS there (" + error.message() + ")"});
        }
      });
}

void TlsLayer::read_some(boost::asio::mutable_buffer buffer, Moved moved) {
  stream_->stream.async_read_some(buffer, std::move(moved));
}

void TlsLayer::write_staged(Moved moved) {
  stream_->stream.async_write_some(boost::asio::buffer(record_), std::move(moved));
}

} // namespace linefall
