#include "net/socket.hpp"

#include "net/websocket_link.hpp"
#include "wire/text.hpp"

#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

namespace linefall::server {
namespace {

/// Left alone, the kernel would hide megabytes of backlog from the outbox's limits.
constexpr int send_buffer_bytes = 65'536;

// A connection over the limit is kept just long enough to be told so, and only a few are.
constexpr Millis turning_away_time = 1s;
constexpr int most_being_turned_away = 64;

/// How long a reply may take grows with its size.
constexpr std::size_t slowest_bytes_per_second = 16'384;

constexpr char tls_handshake_byte = 0x16;

class HttpExchange : public std::enable_shared_from_this<HttpExchange> {
public:
  HttpExchange(TcpSocket socket, Site& site)
      : site_{site}, transport_{std::move(socket)}, deadline_{transport_.get_executor()} {}

  HttpExchange(const HttpExchange&) = delete;
  HttpExchange& operator=(const HttpExchange&) = delete;
  ~HttpExchange() { site_.being_turned_away -= refusal_ ? 1 : 0; }

  void start() {
    error_code error;
    const auto peer = transport_.next_layer().remote_endpoint(error).address();
    peer_ = parse_ip(peer.to_string()).value_or(IpAddress{});
    // Whom a proxy speaks for is not known yet.
    const bool proxy = is_in(site_.trusted_proxies, peer_);
    refusal_ = site_.lobby.quotas().hold(Resource::connection, proxy ? "" : name_of(peer_), lease_);
    if (refusal_ && ++site_.being_turned_away > most_being_turned_away) {
      return;
    }
    allow(refusal_ ? turning_away_time : site_.limits().hello_time);
    if (!site_.tls) {
      return read_request();
    }
    transport_.next_layer().async_receive(
        asio::buffer(&first_byte_, 1), TcpSocket::message_peek,
        [self = shared_from_this()](error_code, std::size_t) { self->first_byte_seen(); });
  }

private:
  void allow(Millis time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](error_code error) {
      if (const auto self = weak.lock(); self && !error && !self->upgraded_) {
        self->transport_.close();
      }
    });
  }

  void first_byte_seen() {
    if (first_byte_ != tls_handshake_byte) {
      return read_request();
    }
    transport_.start_tls(*site_.tls, [self = shared_from_this()](const auto& problem) {
      if (!problem) {
        self->read_request();
      }
    });
  }

  void read_request() {
    http::async_read_header(
        transport_, buffer_, parser_.emplace(),
        [self = shared_from_this()](error_code error, std::size_t) { self->request_read(error); });
  }

  void request_read(error_code error) {
    const HttpRequest& request = parser_->get();
    if (error && !parser_->got_some()) {
      return;
    }
    if (error) {
      return refuse(status::bad_request, "that is not an HTTP request: " + error.message());
    }
    if (site_.tls && first_byte_ != tls_handshake_byte) {
      return refuse(status::bad_request, "this port takes only wss:// and https://");
    }
    if (refusal_) {
      return refuse(status::unavailable, refusal_->why);
    }
    const std::string address = name_of(origin_of(peer_, forwarded_for(), site_.trusted_proxies));
    if (websocket::is_upgrade(request)) {
      return upgrade(address);
    }
    Request plain = make_request(request.method_string(), request.target(),
                                 request[http::field::authorization]);
    plain.address = address;
    plain.cached = request[http::field::if_none_match];
    plain.takes_gzip = http::ext_list{request[http::field::accept_encoding]}.exists("gzip");
    // No route reads a body, so a connection that sent one cannot go on.
    keep_alive_ = request.keep_alive() && parser_->is_done();
    deadline_.cancel();
    site_.lobby.perform(site_.now(), [&] {
      site_.routes.answer(
          plain, [self = shared_from_this()](Reply reply) { self->send(std::move(reply)); });
    });
  }

  std::string forwarded_for() const {
    std::string all;
    const auto [first, last] = parser_->get().equal_range("X-Forwarded-For");
    for (auto field = first; field != last; ++field) {
      all.append(all.empty() ? "" : ",").append(field->value());
    }
    return all;
  }

  void upgrade(const std::string& address) {
    lease_.reset();
    if (const auto refusal = site_.lobby.quotas().hold(Resource::connection, address, lease_)) {
      return refuse(status::unavailable, refusal->why);
    }
    upgraded_ = true;
    const HttpRequest& request = parser_->get();
    const bool secure = transport_.secure() || request["X-Forwarded-Proto"] == "https";
    const auto link =
        std::make_shared<WebSocketLink>(std::move(transport_), std::move(lease_), site_);
    constexpr std::size_t longest_host = 260;
    link->origin = (secure ? "https://" : "http://") +
                   printable(shortened(request[http::field::host], longest_host));
    link->accept(request, address);
  }

  void refuse(unsigned status, const std::string& why) {
    keep_alive_ = false;
    send({.status = status, .body = why + "\n"});
  }

  void send(Reply reply) {
    response_ = {};
    response_.result(reply.status);
    response_.set(http::field::content_type, reply.content_type);
    response_.set(http::field::cache_control, "no-cache");
    response_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : reply.headers) {
      response_.set(name, value);
    }
    response_.keep_alive(keep_alive_);
    if (reply.status != status::no_content && reply.status != status::not_modified) {
      response_.content_length(reply.body.size());
    }
    allow(site_.limits().hello_time + 1s * (reply.body.size() / slowest_bytes_per_second));
    if (parser_->get().method() != http::verb::head) {
      response_.body() = std::move(reply.body);
    }
    http::async_write(transport_, response_,
                      [self = shared_from_this()](error_code error, std::size_t) {
                        self->response_ = {};
                        if (!error && self->keep_alive_) {
                          self->allow(self->site_.limits().hello_time);
                          self->read_request();
                        } else {
                          self->transport_.next_layer().shutdown(TcpSocket::shutdown_send, error);
                        }
                      });
  }

  Site& site_;
  Transport transport_;
  SocketTimer deadline_;
  IpAddress peer_{};
  Quotas::Lease lease_;
  std::optional<Refusal> refusal_;
  char first_byte_ = 0;
  bool keep_alive_ = false;
  bool upgraded_ = false;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::empty_body>> parser_;
  http::response<http::string_body> response_;
};

} // namespace

void serve(TcpSocket socket, Site& site) {
  error_code ignored;
  socket.set_option(asio::ip::tcp::no_delay{true}, ignored);
  socket.set_option(TcpSocket::send_buffer_size{send_buffer_bytes}, ignored);
  std::make_shared<HttpExchange>(std::move(socket), site)->start();
}

} // namespace linefall::server
