// The lobby's Link over a WebSocket. Beast is slow to compile, so only socket.cpp includes this.
#pragma once

#include "net/channel_stream.hpp"
#include "net/socket.hpp"
#include "transport/transport.hpp"

#include <boost/asio/basic_waitable_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>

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
  WebSocketLink(const Executor& executor, std::shared_ptr<Channel> channel, Quotas::Lease lease,
                Site& site)
      : site_{site}, channel_{*channel}, stream_{executor, std::move(channel)}, lease_{std::move(
                                                                                    lease)} {
    ++site_.links;
  }

  WebSocketLink(const WebSocketLink&) = delete;
  WebSocketLink& operator=(const WebSocketLink&) = delete;
  ~WebSocketLink() override { --site_.links; }

  void accept(const HttpRequest& request, const std::string& address) {
    start_silence_timer();
    stream_.control_callback([this](websocket::frame_type, auto) { control_frame_read(); });
    stream_.auto_fragment(false);
    stream_.read_message_max(0); // Checked here instead, so that the client is told why.
    stream_.async_accept(request, [self = shared_from_this(), address](error_code error) {
      if (!error) {
        self->site_.lobby.connect(*self, address, self->site_.now());
        self->read_next();
      }
    });
  }

  void send(std::string_view frame, Encoding encoding) override {
    if (std::cmp_greater(backlog() + frame.size(), site_.limits().outbox_bytes)) {
      return abort();
    }
    if (error_code ignored; stream_.is_open()) {
      stream_.binary(encoding == Encoding::binary);
      stream_.write(asio::buffer(frame), ignored);
    }
  }

  void close() override {
    // The client may never read what is ahead of the closing frame.
    closing_ = true;
    timer_.expires_after(closing_time);
    timer_.async_wait([self = shared_from_this()](error_code) { self->abort(); });
    stream_.async_close(websocket::close_code::policy_error,
                        [self = shared_from_this()](error_code) { self->abort(); });
  }

  std::size_t backlog() const override { return channel_.backlog(); }

private:
  static constexpr Millis closing_time = 3s;
  static constexpr int silence_periods = 4;
  static constexpr std::size_t read_chunk_bytes = 256;
  static constexpr Nanos cost_of_a_pause = 8 * cost_of_a_frame; // A timer, and waking for it.
  static constexpr Rate control_frame_rate{100, 5s};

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

  /// Beast answers these by itself, so they cannot be made to wait.
  void control_frame_read() {
    constexpr Millis longest_wait = 5s;
    const Millis now = site_.now();
    silent_periods_ = 0;
    stream_.next_layer().reads = std::max(stream_.next_layer().reads - 2, 0);
    allowance->charge(2 * cost_of_a_frame, now);
    if (!control_frames_.take(control_frame_rate, now) || allowance->wait(now) > longest_wait) {
      abort();
    }
  }

  void read_when_allowed(Millis now) {
    if (allowance->wait(now) == 0ms) {
      return read_next();
    }
    if (channel_.is_reset()) { // What a flood has left unread could take minutes to serve.
      channel_.close();
    }
    if (!pause_) {
      pause_ = std::make_unique<SocketTimer>(stream_.get_executor());
    }
    allowance->charge(cost_of_a_pause, now);
    pause(now);
  }

  /// An answer that is charged meanwhile makes it longer.
  void pause(Millis now) {
    pause_->expires_after(allowance->wait(now));
    pause_->async_wait([self = shared_from_this()](error_code cancelled) {
      const Millis later = self->site_.now();
      !cancelled && self->allowance->wait(later) > 1ms ? self->pause(later) : self->read_next();
    });
  }

  void read_next() {
    stream_.async_read_some(
        inbox_, read_chunk_bytes,
        [self = shared_from_this()](error_code error, std::size_t) { self->part_read(error); });
  }

  void part_read(error_code error) {
    if (const Millis now = site_.now(); !allowance->address_is_busy(now)) {
      return handle_part(error, now);
    }
    site_.turns->add(
        [self = shared_from_this(), error] { self->handle_part(error, self->site_.now()); });
  }

  void handle_part(error_code error, Millis now) {
    if (error) {
      const bool goodbye = error == websocket::error::closed && is_goodbye(stream_.reason().code);
      site_.lobby.disconnect(*this, goodbye ? Disconnect::goodbye : Disconnect::dropped, now);
      return abort();
    }
    silent_periods_ = 0;
    const Encoding encoding = stream_.got_text() ? Encoding::json : Encoding::binary;
    if (std::cmp_greater(inbox_.size(), site_.limits().message_bytes)) {
      site_.lobby.receive_oversized(*this, encoding, now);
      inbox_.clear();
    } else if (stream_.is_message_done()) {
      site_.lobby.receive(*this, {static_cast<const char*>(inbox_.data().data()), inbox_.size()},
                          encoding, now);
      inbox_.clear();
    } else {
      allowance->charge(cost_of_a_frame, now);
    }
    if (const int reads = std::exchange(stream_.next_layer().reads, 0); reads > 1) {
      allowance->charge(2 * cost_of_a_frame * (reads - 1), now);
    }
    read_when_allowed(now);
  }

  /// Ends every operation. The read's handler then tells the lobby.
  void abort() {
    channel_.close();
    timer_.cancel();
    if (pause_) {
      pause_->cancel();
    }
  }

  Site& site_;
  Channel& channel_;
  websocket::stream<ChannelStream, /*deflateSupported=*/false> stream_;
  boost::beast::flat_buffer inbox_;
  bool closing_ = false;
  bool pinging_ = false;
  int silent_periods_ = 0;
  SocketTimer timer_{stream_.get_executor()};
  std::unique_ptr<SocketTimer> pause_;
  TokenBucket control_frames_;
  Quotas::Lease lease_;
};

} // namespace linefall::server
