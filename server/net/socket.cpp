#include "net/socket.hpp"

#include "net/routes.hpp"
#include "wire/websocket_stream.hpp"

#include <boost/asio/basic_waitable_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

namespace linefall::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using boost::system::error_code;
using Clock = std::chrono::steady_clock;
using Timer = asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor>;
using Request = http::request<http::empty_body>;

constexpr Millis closing_time = 3s;

/// Halfway through this much silence a WebSocket ping goes out, which every library answers.
constexpr Millis longest_silence = 30s;

/// Left alone, the kernel would hide megabytes of backlog from the outbox's limits.
constexpr int send_buffer_bytes = 65'536;
constexpr std::size_t read_chunk_bytes = 1024;

std::string address_of(const TcpSocket& socket) {
  error_code ignored;
  asio::ip::address address = socket.remote_endpoint(ignored).address();
  if (address.is_v6() && address.to_v6().is_v4_mapped()) {
    address = asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
  }
  return address.to_string();
}

class WebSocketLink final : public Link, public std::enable_shared_from_this<WebSocketLink> {
public:
  WebSocketLink(TcpSocket socket, Site& site)
      : site_{site}, address_{address_of(socket)}, stream_{std::move(socket)} {}

  void accept(const Request& request) {
    stream_.set_option(websocket::stream_base::timeout{.handshake_timeout = site_.limits.hello_time,
                                                       .idle_timeout = longest_silence,
                                                       .keep_alive_pings = true});
    stream_.auto_fragment(false);
    stream_.read_message_max(0); // Checked here instead, so that the client is told why.
    stream_.async_accept(request, [self = shared_from_this()](error_code error) {
      if (!error) {
        self->site_.lobby.connect(*self, std::move(self->address_), self->site_.now());
        self->read_next();
      }
    });
  }

  void send(std::string frame, Encoding encoding) override {
    backlog_ += frame.size();
    if (backlog_ > site_.limits.outbox_bytes) {
      return abort();
    }
    outbox_.push_back({std::move(frame), encoding});
    write_next();
  }

  void close() override {
    // Closing behind a blocked write never times out by itself.
    closing_ = std::make_unique<Timer>(stream_.get_executor(), closing_time);
    closing_->async_wait([self = shared_from_this()](error_code) { self->abort(); });
    write_next();
  }

  std::size_t backlog() const override { return backlog_; }

private:
  struct Frame {
    std::string bytes;
    Encoding encoding;
  };

  void read_next() {
    stream_.async_read_some(
        inbox_, read_chunk_bytes,
        [self = shared_from_this()](error_code error, std::size_t) { self->part_read(error); });
  }

  void part_read(error_code error) {
    if (error) {
      const bool goodbye = error == websocket::error::closed;
      site_.lobby.disconnect(*this, goodbye ? Parting::goodbye : Parting::dropped, site_.now());
      return abort();
    }
    const Encoding encoding = stream_.got_text() ? Encoding::json : Encoding::binary;
    if (inbox_.size() > max_client_frame_bytes) {
      site_.lobby.receive_oversized(*this, encoding, site_.now());
      inbox_.clear();
    } else if (stream_.is_message_done()) {
      site_.lobby.receive(*this, {static_cast<const char*>(inbox_.data().data()), inbox_.size()},
                          encoding, site_.now());
      inbox_.clear();
    }
    read_next();
  }

  void write_next() {
    if (writing_) {
      return;
    }
    if (!outbox_.empty()) {
      writing_ = true;
      stream_.binary(outbox_.front().encoding == Encoding::binary);
      stream_.async_write(asio::buffer(outbox_.front().bytes),
                          [self = shared_from_this()](error_code error, std::size_t) {
                            self->frame_written(error);
                          });
    } else if (closing_) {
      writing_ = true;
      stream_.async_close(websocket::close_code::policy_error,
                          [self = shared_from_this()](error_code) { self->abort(); });
    }
  }

  void frame_written(error_code error) {
    // After a failure `writing_` stays set. The read reports it, and knows if it was a goodbye.
    if (!error) {
      writing_ = false;
      backlog_ -= outbox_.front().bytes.size();
      outbox_.pop_front();
      write_next();
    }
  }

  /// Ends every operation. The read's handler then tells the lobby.
  void abort() {
    error_code ignored;
    stream_.next_layer().close(ignored);
    if (closing_) {
      closing_->cancel();
    }
  }

  Site& site_;
  std::string address_;
  WebSocketStream stream_;
  boost::beast::flat_buffer inbox_;
  std::list<Frame> outbox_;
  std::size_t backlog_ = 0;
  bool writing_ = false;
  std::unique_ptr<Timer> closing_;
};

class HttpExchange : public std::enable_shared_from_this<HttpExchange> {
public:
  HttpExchange(TcpSocket socket, Site& site)
      : site_{site}, socket_{std::move(socket)}, deadline_{socket_.get_executor(),
                                                           site.limits.hello_time} {}

  void start() {
    deadline_.async_wait([self = shared_from_this()](error_code error) {
      if (!error) {
        self->socket_.close(error);
      }
    });
    http::async_read_header(
        socket_, buffer_, parser_,
        [self = shared_from_this()](error_code error, std::size_t) { self->request_read(error); });
  }

private:
  void request_read(error_code error) {
    const Request& request = parser_.get();
    if (error) {
      reply({.status = 400, .body = "That is not an HTTP request: " + error.message() + "\n"});
    } else if (websocket::is_upgrade(request)) {
      deadline_.cancel();
      std::make_shared<WebSocketLink>(std::move(socket_), site_)->accept(request);
    } else {
      reply(
          route(site_.lobby, std::string{request.method_string()}, std::string{request.target()}));
    }
  }

  void reply(Reply reply) {
    response_.result(reply.status);
    response_.set(http::field::content_type, reply.content_type);
    response_.set(http::field::cache_control, "no-store");
    response_.set("X-Content-Type-Options", "nosniff");
    response_.keep_alive(false);
    response_.content_length(reply.body.size());
    if (parser_.get().method() != http::verb::head) {
      response_.body() = std::move(reply.body);
    }
    http::async_write(socket_, response_,
                      [self = shared_from_this()](error_code error, std::size_t) {
                        self->socket_.shutdown(TcpSocket::shutdown_send, error);
                        self->deadline_.cancel();
                      });
  }

  Site& site_;
  TcpSocket socket_;
  Timer deadline_;
  boost::beast::flat_buffer buffer_;
  http::request_parser<http::empty_body> parser_;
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
