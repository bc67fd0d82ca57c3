// A Channel as the stream that Beast's WebSocket is built on. Every write takes all of its bytes at
// once, so a frame can be written with the cheap synchronous call while a read is under way.
#pragma once

#include "net/channel.hpp"

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/websocket/teardown.hpp>

namespace linefall::server {

class ChannelStream {
public:
  using executor_type = Executor;
  using ErrorCode = boost::system::error_code;

  ChannelStream(Executor executor, std::shared_ptr<Channel> channel)
      : executor_{std::move(executor)}, channel_{std::move(channel)} {}

  Executor get_executor() { return executor_; }
  Channel& channel() const { return *channel_; }

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    if (++reads > most_reads) {
      channel_->close();
    }
    channel_->read(boost::beast::buffers_front(buffers),
                   std::make_unique<Reader<std::decay_t<Handler>>>(std::forward<Handler>(handler)));
  }

  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    boost::asio::post(executor_,
                      boost::beast::bind_front_handler(std::forward<Handler>(handler), ErrorCode{},
                                                       write_some(buffers)));
  }

  template <typename Buffers> std::size_t write_some(const Buffers& buffers) {
    std::string& outbox = channel_->outbox;
    const std::size_t before = outbox.size();
    for (const boost::asio::const_buffer part : boost::beast::buffers_range_ref(buffers)) {
      outbox.append(static_cast<const char*>(part.data()), part.size());
    }
    const std::size_t added = outbox.size() - before;
    channel_->flush();
    return added;
  }

  template <typename Buffers> std::size_t write_some(const Buffers& buffers, ErrorCode& error) {
    error = {};
    return write_some(buffers);
  }

  // Beast asks that these are declared, but does not call them to write.
  template <typename Buffers> std::size_t read_some(const Buffers& buffers);
  template <typename Buffers> std::size_t read_some(const Buffers& buffers, ErrorCode& error);

  /// Reads since the owner last got a part of a message, when it resets this. Beast skips empty
  /// fragments without telling the owner, so past `most_reads` the channel is closed.
  int reads = 0;

private:
  template <typename Handler> struct Reader final : Channel::Reader {
    explicit Reader(Handler&& waiting) : handler{std::move(waiting)} {}
    void done(ErrorCode error, std::size_t bytes) override { handler(error, bytes); }
    Handler handler;
  };

  static constexpr int most_reads = 160;

  Executor executor_;
  std::shared_ptr<Channel> channel_;
};

inline void beast_close_socket(ChannelStream& stream) {
  stream.channel().close();
}

template <typename Handler>
void async_teardown(boost::beast::role_type role, ChannelStream& stream, Handler&& handler) {
  boost::beast::websocket::async_teardown(role, stream.channel().socket_for_closing(),
                                          std::forward<Handler>(handler));
}

} // namespace linefall::server
