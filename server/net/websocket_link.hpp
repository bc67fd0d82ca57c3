// The lobby's Link over a WebSocket. Beast is slow to compile, so only socket.cpp includes this.
#pragma once

#include "net/socket.hpp"
#include "transport/transport.hpp"

#include <boost/asio/basic_waitable_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>

#include <list>

namespace linefall::server {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using boost::system::error_code;
using Clock = std::chrono::steady_clock;
using SocketTimer = asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor>;
using HttpRequest = http::request<http::empty_body>;

class WebSocketLink final : public Link, public std::enable_shared_from_this<WebSocketLink> {
public:
  WebSocketLink(Transport transport, Quotas::Lease lease, Site& site)
      : site_{site}, lease_{std::move(lease)}, stream_{std::move(transport)} {
    ++site_.links;
  }

  WebSocketLink(const WebSocketLink&) = delete;
  WebSocketLink& operator=(const WebSocketLink&) = delete;
  ~WebSocketLink() override { --site_.links; }

  void accept(const HttpRequest& request, const std::string& address) {
    start_silence_timer();
    stream_.control_callback([this](websocket::frame_type, auto) { silent_periods_ = 0; });
    stream_.auto_fragment(false);
    stream_.read_message_max(0); // Checked here instead, so that the client is told why.
    stream_.async_accept(request, [self = shared_from_this(), address](error_code error) {
      if (!error) {
        self->site_.lobby.connect(*self, address, self->site_.now());
        self->read_next();
      }
    });
  }

  void send(std::string frame, Encoding encoding) override {
    backlog_ += frame.size();
    if (std::cmp_greater(backlog_, site_.limits().outbox_bytes)) {
      return abort();
    }
    outbox_.push_back({std::move(frame), encoding});
    write_next();
  }

  void close() override {
    // Closing behind a blocked write never times out by itself.
    closing_ = true;
    timer_.expires_after(closing_time);
    timer_.async_wait([self = shared_from_this()](error_code) { self->abort(); });
    write_next();
  }

  std::size_t backlog() const override { return backlog_; }

private:
  static constexpr Millis closing_time = 3s;
  static constexpr int silence_periods = 4;
  static constexpr std::size_t read_chunk_bytes = 256;

  struct Frame {
    std::string bytes;
    Encoding encoding;
  };

  /// Beast's own time-out would set a timer for each message. After one silent spell a WebSocket
  /// ping goes out, which every library answers.
  void start_silence_timer() {
    timer_.expires_after(site_.limits().silence_time / silence_periods);
    timer_.async_wait([weak = weak_from_this()](error_code error) {
      if (const auto self = weak.lock(); self && !error && !self->closing_) {
        self->silence_period_ended();
      }
    });
  }

  void silence_period_ended() {
    const int silent = silent_periods_++;
    if (silent >= silence_periods) {
      return abort();
    }
    if (silent == 1 && stream_.is_open() && !std::exchange(pinging_, true)) {
      stream_.async_ping({}, [self = shared_from_this()](error_code) { self->pinging_ = false; });
    }
    start_silence_timer();
  }

  /// A browser that reloads and a proxy that restarts both close properly, but nobody meant to
  /// leave.
  static bool is_goodbye(std::uint16_t code) {
    constexpr std::uint16_t bad_gateway = 1014;
    return code != websocket::close_code::going_away &&
           (code < websocket::close_code::internal_error || code > bad_gateway);
  }

  void read_next() {
    stream_.async_read_some(
        inbox_, read_chunk_bytes,
        [self = shared_from_this()](error_code error, std::size_t) { self->part_read(error); });
  }

  void part_read(error_code error) {
    if (error) {
      const bool goodbye = error == websocket::error::closed && is_goodbye(stream_.reason().code);
      site_.lobby.disconnect(*this, goodbye ? Disconnect::goodbye : Disconnect::dropped,
                             site_.now());
      return abort();
    }
    silent_periods_ = 0;
    const Encoding encoding = stream_.got_text() ? Encoding::json : Encoding::binary;
    if (std::cmp_greater(inbox_.size(), site_.limits().message_bytes)) {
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
    stream_.next_layer().close();
    timer_.cancel();
  }

  Site& site_;
  Quotas::Lease lease_;
  WebSocketStream stream_;
  boost::beast::flat_buffer inbox_;
  std::list<Frame> outbox_;
  std::size_t backlog_ = 0;
  bool writing_ = false;
  bool closing_ = false;
  bool pinging_ = false;
  int silent_periods_ = 0;
  SocketTimer timer_{stream_.get_executor()};
};

} // namespace linefall::server
