#include "net/socket.hpp"

#include "net/websocket_link.hpp"
#include "players/charged_work.hpp"
#include "wire/text.hpp"

#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <fmt/format.h>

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
/// Other programs on the same host name may have left many cookies.
constexpr std::uint32_t most_header_kibibytes = 60;
constexpr std::size_t kibibyte = 1024;
/// A reply from this size on counts against Limits::reply_kibibytes until it is written.
constexpr std::size_t large_reply_bytes = 32 * kibibyte;

// What Asio, Beast, OpenSSL and the system take, which is not measured each time.
constexpr Nanos cost_of_a_connection = std::chrono::microseconds{80};
constexpr Nanos cost_of_a_tls_handshake = std::chrono::microseconds{1200};
constexpr Nanos cost_of_a_websocket = std::chrono::microseconds{120};
constexpr Nanos cost_of_a_request = std::chrono::microseconds{40};
constexpr Nanos cost_of_a_header_byte{20};
/// An address that would have to wait longer for its share is refused.
constexpr Millis longest_wait = 30s;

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
    if (refusal_ || proxy) {
      return open();
    }
    allowance_ = site_.lobby.quotas().allowance_for(name_of(peer_));
    in_turn(cost_of_a_connection + (site_.tls ? cost_of_a_tls_handshake : Nanos{}),
            &HttpExchange::open);
  }

private:
  /// Goes on with `next` once the address is within its share of the server's time.
  void in_turn(Nanos cost, void (HttpExchange::*next)()) {
    const Millis now = site_.now();
    Millis wait = allowance_->address_wait(now);
    if (wait > longest_wait) {
      over_share_ = true;
      wait = turning_away_time;
    } else {
      allowance_->charge(cost, now);
    }
    if (wait == 0ms) {
      deadline_.cancel();
      return (this->*next)();
    }
    deadline_.expires_after(wait);
    deadline_.async_wait([self = shared_from_this(), next](error_code) { (*self.*next)(); });
  }

  void open() {
    if (over_share_ && site_.tls) {
      return; // Saying why would cost a handshake.
    }
    close_after(refusal_ ? turning_away_time : site_.limits().hello_time);
    if (!site_.tls) {
      return read_request();
    }
    transport_.next_layer().async_receive(
        asio::buffer(&first_byte_, 1), TcpSocket::message_peek,
        [self = shared_from_this()](error_code, std::size_t) { self->first_byte_seen(); });
  }

  void close_after(Millis time) {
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
    parser_.emplace().header_limit(most_header_kibibytes * kibibyte);
    http::async_read_header(transport_, buffer_, *parser_,
                            [self = shared_from_this()](error_code error, std::size_t bytes) {
                              self->request_read(error, bytes);
                            });
  }

  void request_read(error_code error, std::size_t bytes) {
    if (error && !parser_->got_some()) {
      return;
    }
    if (error == http::error::header_limit) {
      return refuse(status::headers_too_large,
                    fmt::format("the request's headers are over {} KiB; clear this site's cookies",
                                most_header_kibibytes));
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
    // Behind a proxy, each request of a connection may be from another address.
    const std::string address = name_of(origin_of(peer_, forwarded_for(), site_.trusted_proxies));
    if (is_in(site_.trusted_proxies, peer_)) {
      if (const auto refusal = count_connection_of(address)) {
        return refuse(status::unavailable, refusal->why);
      }
    }
    allowance_ = site_.lobby.quotas().allowance_for(address);
    in_turn(cost_of_a_request + cost_of_a_header_byte * static_cast<std::int64_t>(bytes),
            &HttpExchange::answer);
  }

  void answer() {
    if (over_share_) {
      return refuse(status::too_many,
                    "your address has used its share of the server's time; wait a while");
    }
    const HttpRequest& request = parser_->get();
    if (websocket::is_upgrade(request)) {
      return upgrade(allowance_->address());
    }
    Request plain = make_request(request.method_string(), request.target(),
                                 request[http::field::authorization]);
    plain.address = allowance_->address();
    plain.cached = request[http::field::if_none_match];
    plain.takes_gzip = http::ext_list{request[http::field::accept_encoding]}.exists("gzip");
    // No route reads a body, so a connection that sent one cannot go on.
    keep_alive_ = request.keep_alive() && parser_->is_done();
    site_.lobby.perform(site_.now(), [&] {
      const ChargedWork charged{site_.lobby.services(), allowance_};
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

  std::optional<Refusal> count_connection_of(const std::string& address) {
    lease_.reset();
    return site_.lobby.quotas().hold(Resource::connection, address, lease_);
  }

  void upgrade(const std::string& address) {
    upgraded_ = true;
    allowance_->charge(cost_of_a_websocket, site_.now());
    const HttpRequest& request = parser_->get();
    const bool secure = transport_.secure() || request["X-Forwarded-Proto"] == "https";
    const auto link = std::make_shared<WebSocketLink>(
        deadline_.get_executor(), site_.poller->channel_for(std::move(transport_)),
        std::move(lease_), site_);
    constexpr std::size_t longest_host = 260;
    link->origin = (secure ? "https://" : "http://") +
                   printable(shortened(request[http::field::host], longest_host));
    link->accept(request, address);
  }

  void refuse(unsigned status, const std::string& why) {
    keep_alive_ = false;
    send({.status = status, .body = why + "\n"});
  }

  /// The reply, or a refusal if too many large ones are under way.
  Reply within_limits(Reply reply) {
    if (reply.body.size() < large_reply_bytes) {
      return reply;
    }
    const auto refusal =
        site_.lobby.quotas().hold(Resource::reply_kibibyte, allowance_->address(), reply_lease_,
                                  static_cast<int>(reply.body.size() / kibibyte));
    return refusal ? failure(status::too_many, refusal->why) : std::move(reply);
  }

  void send(Reply reply) {
    const bool head = parser_->get().method() == http::verb::head;
    reply_ = head ? std::move(reply) : within_limits(std::move(reply));
    const std::string_view content = reply_.content();
    response_ = {};
    response_.result(reply_.status);
    response_.set(http::field::content_type, reply_.content_type);
    response_.set(http::field::cache_control, "no-cache");
    response_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : reply_.headers) {
      response_.set(name, value);
    }
    response_.keep_alive(keep_alive_);
    if (reply_.status != status::no_content && reply_.status != status::not_modified) {
      response_.content_length(content.size());
    }
    close_after(site_.limits().hello_time + 1s * (content.size() / slowest_bytes_per_second));
    if (!head) {
      response_.body() = {content.data(), content.size()};
    }
    if (allowance_ && !head) {
      allowance_->charge(cost_of_a_byte * std::ssize(content) * (site_.tls ? 3 : 1), site_.now());
    }
    http::async_write(
        transport_, response_,
        [self = shared_from_this()](error_code error, std::size_t) { self->reply_written(error); });
  }

  void reply_written(error_code error) {
    response_ = {};
    std::exchange(reply_, {}); // Assigning would keep the body's memory.
    reply_lease_.reset();
    allowance_.reset();
    if (!error && keep_alive_) {
      close_after(site_.limits().hello_time);
      read_request();
    } else {
      transport_.next_layer().shutdown(TcpSocket::shutdown_send, error);
    }
  }

  Site& site_;
  Transport transport_;
  SocketTimer deadline_;
  IpAddress peer_{};
  Quotas::Lease lease_;
  std::optional<Refusal> refusal_;
  std::shared_ptr<Allowance> allowance_;
  bool over_share_ = false;
  char first_byte_ = 0;
  bool keep_alive_ = false;
  bool upgraded_ = false;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::empty_body>> parser_;
  Reply reply_;
  Quotas::Lease reply_lease_;
  http::response<http::span_body<const char>> response_;
};

} // namespace

void serve(TcpSocket socket, Site& site) {
  error_code ignored;
  socket.set_option(asio::ip::tcp::no_delay{true}, ignored);
  socket.set_option(TcpSocket::send_buffer_size{send_buffer_bytes}, ignored);
  std::make_shared<HttpExchange>(std::move(socket), site)->start();
}

} // namespace linefall::server
