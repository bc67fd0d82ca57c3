#include "net/channel.hpp"

#include "transport/transport.hpp"

namespace linefall::server {
namespace {

class AsioChannel final : public Channel, public std::enable_shared_from_this<AsioChannel> {
public:
  explicit AsioChannel(Transport transport) : transport_{std::move(transport)} {}

  void read(boost::asio::mutable_buffer buffer, ReadHandler handler) override {
    transport_.async_read_some(
        buffer, [handler = std::move(handler)](boost::system::error_code error, std::size_t bytes) {
          handler->done(error, bytes);
        });
  }

  void flush() override {
    if (writing_.empty() && !outbox.empty()) {
      writing_.swap(outbox);
      write_rest();
    }
  }

  std::size_t backlog() const override { return outbox.size() + writing_.size() - written_; }
  void close() override { transport_.close(); }
  TcpSocket& socket_for_closing() override { return transport_.next_layer(); }

private:
  void write_rest() {
    transport_.async_write_some(
        boost::asio::buffer(writing_) + written_,
        [self = shared_from_this()](boost::system::error_code error, std::size_t bytes) {
          if (!error) {
            self->part_written(bytes);
          }
        });
  }

  void part_written(std::size_t bytes) {
    written_ += bytes;
    if (written_ < writing_.size()) {
      return write_rest();
    }
    std::string{}.swap(writing_);
    written_ = 0;
    flush();
  }

  Transport transport_;
  std::string writing_;
  std::size_t written_ = 0;
};

} // namespace

std::shared_ptr<Channel> asio_channel(Transport transport) {
  return std::make_shared<AsioChannel>(std::move(transport));
}

} // namespace linefall::server
